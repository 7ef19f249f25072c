import { GPIOPinState, I2CMode } from "rp2040js";
import { pico } from "../../../targets/boards/pico";

/** What a GPIO is switched to. */
const Use = { Spi: 1, I2c: 3, Software: 5, Pwm: 4 };
/** Where the first SPI and I2C units can come out. */
const SPI_PINS = { sck: [2, 6, 18, 22], mosi: [3, 7, 19, 23] };
const I2C_PINS = { sda: [0, 4, 8, 12, 16, 20], scl: [1, 5, 9, 13, 17, 21] };
const I2C_TX_EMPTY = 1 << 4;
/** rp2040js numbers the last two SPI modes the other way round. */
const SPI_MODES = [0, 1, 3, 2];

/**
 * The wires from an RP2040 to the display module of a virtual board, and to the switches. A byte on a bus takes the
 * time that the bus's clock gives it.
 */
export class Wires {
  /** When the display was last sent anything, in ns. */
  sentAt = 0;
  /** By pin: the level that something outside holds it at. */
  driven = [];
  #busFreeAt = 0;
  #flushedAt = 0;
  /** SPI bytes that the module has yet to be given, and the settings that they came with. */
  #pending = [];
  #spiSettings;

  constructor(mcu, board, wiring) {
    Object.assign(this, { mcu, board, wiring });
    this.#connectPins();
    this.#connectSpi();
    this.#connectSoftwareSpi();
    if (wiring.bus === "i2c") this.#connectI2c();
  }

  /** Holds a pin at a level, or with `undefined` lets go of it. */
  drive(pin, level) {
    this.driven[pin] = level;
    this.#sense(pin);
  }

  /** Gives the module the SPI bytes so far, and its backlight's duty. One call for many bytes is quicker. */
  flush() {
    const { display, timers } = this.board;
    const { gpio, pwm, clock } = this.mcu;
    timers.stall((clock.nanos - this.#flushedAt) / 1e6);
    this.#flushedAt = clock.nanos;
    // The module's clock has just been given the bus's time, and must not add it again.
    if (this.#pending.length > 0)
      display.transfer({ ...this.#spiSettings, baud: Infinity }, this.#pending.splice(0));
    const pin = this.wiring.backlight;
    if (gpio[pin]?.functionSelect !== Use.Pwm) return;
    const { cc, top } = pwm.channels[(pin >> 1) & 7];
    display.pinPulsed(pin, (pin & 1 ? cc >>> 16 : cc & 0xffff) / (top + 1));
  }

  /** An input has the level that it is held at, or else that of its pull. rp2040js leaves this to its user. */
  #sense(pin) {
    const gpio = this.mcu.gpio[pin];
    const level = this.driven[pin] ?? this.board.pins.resistors.get(pin) ?? gpio.pullupEnabled;
    if (level !== gpio.rawInputValue) gpio.setInputValue(level);
  }

  #connectPins() {
    const { sck, mosi } = this.wiring;
    this.mcu.gpio.forEach((gpio, pin) => {
      if (pin === sck || pin === mosi || !pico.pins.includes(pin)) return;
      gpio.addListener((state) => {
        if (state > GPIOPinState.High) return this.#sense(pin);
        if (gpio.functionSelect !== Use.Software) return;
        this.flush();
        this.board.pins.write(pin, state === GPIOPinState.High);
        if (pin === this.wiring.backlight) this.sentAt = this.mcu.clock.nanos;
      });
    });
  }

  /** Where a unit's signals come out now: -1 for one that is on no pin. */
  #pinsOf(choices, use) {
    const pinOf = (pins) => pins.find((pin) => this.mcu.gpio[pin].functionSelect === use) ?? -1;
    return Object.fromEntries(Object.entries(choices).map(([name, pins]) => [name, pinOf(pins)]));
  }

  /** Stalls the CPU until the bus is free, and then takes it for so many ns. */
  #occupy(ns) {
    const { clock } = this.mcu;
    if (this.#busFreeAt > clock.nanos) clock.tick(this.#busFreeAt - clock.nanos);
    this.#busFreeAt = clock.nanos + ns;
    this.sentAt = this.#busFreeAt;
  }

  #connectSpi() {
    const [unit] = this.mcu.spi;
    unit.onTransmit = (byte) => {
      if (this.#pending.length === 0) {
        const pins = this.#pinsOf(SPI_PINS, Use.Spi);
        this.#spiSettings = { ...pins, mode: SPI_MODES[unit.spiMode], baud: unit.clockFrequency };
      }
      this.#occupy(8e9 / this.#spiSettings.baud);
      this.#pending.push(byte);
      unit.completeTransmit(0);
    };
  }

  /** Espruino's `new SPI()` moves the pins itself. A display reads a bit at each rise of the clock. */
  #connectSoftwareSpi() {
    const { sck, mosi } = this.wiring;
    const { gpio, clock } = this.mcu;
    // A 1 above the bits so far marks how many there are.
    let bits = 1;
    gpio[sck]?.addListener((state, before) => {
      if (state !== GPIOPinState.High || before !== GPIOPinState.Low) return;
      bits = (bits << 1) | Number(gpio[mosi].value === GPIOPinState.High);
      if (bits < 256) return;
      this.#spiSettings = { sck, mosi };
      this.#pending.push(bits & 255);
      this.sentAt = clock.nanos;
      bits = 1;
    });
  }

  #connectI2c() {
    const [unit] = this.mcu.i2c;
    const bus = this.board.display.createI2c((message) => new Error(message));
    const occupy = (bits) =>
      this.#occupy((bits * 1e9 * (unit.sclLowPeriod + unit.sclHighPeriod)) / this.mcu.clkSys);
    let [address, written] = [0, []];
    const acknowledges = () => {
      const { display } = this.board;
      const { busBytes } = display;
      try {
        bus.setup(this.#pinsOf(I2C_PINS, Use.I2c));
        bus.writeTo(address);
        // The address is counted again, with the bytes that follow it.
        display.busBytes = busBytes;
        return true;
      } catch {
        return false;
      }
    };
    unit.onConnect = (target, mode) => {
      occupy(1 + 9);
      address = target;
      const answers = acknowledges();
      written = answers && mode === I2CMode.Write ? [] : undefined;
      unit.completeConnect(answers);
      // With no answer the chip empties its queue and says so, which the firmware waits for. rp2040js does not say so.
      if (!answers) unit.setInterrupts(I2C_TX_EMPTY);
    };
    unit.onWriteByte = (byte) => {
      occupy(9);
      written.push(byte);
      unit.completeWrite(true);
    };
    unit.onReadByte = () => {
      occupy(9);
      unit.completeRead(bus.readFrom(address, 1)[0]);
    };
    unit.onStop = () => {
      occupy(1);
      occupy(0);
      if (written) bus.writeTo(address, written);
      written = undefined;
      unit.completeStop();
    };
  }
}
