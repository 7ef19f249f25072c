import { Unwired, type Wiring } from "../wiring";
import { toBytes } from "./bytes";
import { OLED_MODELS, OledChip } from "./oled-chip";
import type { Pins } from "./pins";
import type { SpiDevice, SpiOptions } from "./spi";
import type { Timers } from "./timers";

type BusPin = "sda" | "scl" | "sck" | "mosi";
type BusPins = Partial<Record<BusPin, unknown>>;

/** What follows the function's name in the `Error` that an ESP32, a C3 or an S3 throws. */
const I2C_FAULTS = {
  noAnswer: ": slave doesn't ACK the transfer",
  heldLow: ":, Operation timeout because the bus is busy",
  notSetUp: ":, unknown error code 259",
};
const I2C_TIMEOUT_MS = 1000;

/** An OLED module and its wires to the board: it hears only what is sent on the pins that it is on. */
export class OledModule implements SpiDevice {
  readonly chip: OledChip;
  /** Bytes on the bus since the board was made, I2C address bytes included. */
  busBytes = 0;
  /** Not every module lets its status register be read. */
  tellsStatus = true;
  plugged = true;
  private jammed = false;
  /** A module with a reset pin stays dark and deaf until that pin has been pulsed. */
  private resetPhase: "unpulsed" | "low" | "running" = "unpulsed";

  constructor(
    private readonly wiring: Wiring,
    private readonly pins: Pins,
    private readonly timers: Timers,
  ) {
    const model = OLED_MODELS[wiring.display] ?? OLED_MODELS.ssd1306;
    this.chip = new OledChip(model, wiring.rotation === 180, wiring.mirrored);
    this.powerUp();
  }

  powerUp() {
    this.chip.reset();
    this.resetPhase = this.wiring.reset === Unwired.Pin ? "running" : "unpulsed";
  }

  plug(plugged: boolean) {
    if (plugged !== this.plugged) this.glitch();
    this.plugged = plugged;
  }

  /** Its power dips between two writes: no write fails, and the chip is reset, and off. */
  glitch() {
    this.chip.reset();
  }

  /** Shorts its clock line to ground, or stops doing so. */
  jam(jammed: boolean) {
    this.jammed = jammed;
  }

  pinWritten(pin: number, level: boolean) {
    if (pin !== this.wiring.reset || !this.isPowered) return;
    if (!level) this.chip.reset();
    this.resetPhase = !level ? "low" : this.resetPhase === "unpulsed" ? "unpulsed" : "running";
  }

  /** An `I2C` object of Espruino's. `errorWith` makes an `Error` of the program's own realm. */
  createI2c(errorWith: (message: string) => Error) {
    let wires: BusPins | undefined;
    const call = (name: string, target: number | { address: number }, count: number) => {
      if (!wires) throw errorWith(name + I2C_FAULTS.notSetUp);
      if (this.jammed && this.isOn("i2c", wires, ["sda", "scl"])) {
        this.timers.stall(I2C_TIMEOUT_MS);
        throw errorWith(name + I2C_FAULTS.heldLow);
      }
      const address = typeof target === "number" ? target : target.address;
      const answers = this.hears("i2c", wires, ["sda", "scl"]) && address === (this.wiring.address || 0x3c);
      this.busBytes += answers ? 1 + count : 1;
      if (!answers) throw errorWith(name + I2C_FAULTS.noAnswer);
    };
    return {
      setup: (options: BusPins = {}) => void (wires = { sda: 21, scl: 22, ...options }),
      writeTo: (address: number, ...data: unknown[]) => {
        const bytes = toBytes(data);
        call("jshI2CWrite", address, bytes.length);
        this.chip.i2cWrite(bytes);
      },
      readFrom: (address: number, count: number) => (
        call("jshI2CRead", address, count),
        new Uint8Array(count).fill(this.tellsStatus ? this.chip.status() : 0)
      ),
    };
  }

  transfer(options: SpiOptions, bytes: readonly number[]) {
    const { wiring, pins } = this;
    if (!this.isOn("spi", options, ["sck", "mosi"])) return undefined;
    this.busBytes += bytes.length;
    const selected = wiring.cs === Unwired.Pin || !pins.read(wiring.cs);
    if (selected && this.hears("spi", options, ["sck", "mosi"]))
      this.chip.receive(pins.read(wiring.dc), bytes);
    return undefined;
  }

  private get isPowered() {
    return this.plugged && (this.wiring.vext === Unwired.Pin || this.pins.isDrivenLow(this.wiring.vext));
  }

  private isOn(bus: Wiring["bus"], wires: BusPins, names: BusPin[]) {
    return this.wiring.bus === bus && names.every((name) => Number(wires[name]) === this.wiring[name]);
  }

  private hears(bus: Wiring["bus"], wires: BusPins, names: BusPin[]) {
    return this.isPowered && !this.jammed && this.resetPhase === "running" && this.isOn(bus, wires, names);
  }
}
