import type { Wiring } from "../wiring";
import { Flash } from "./flash";
import { createGlobals } from "./globals";
import type { BoardModel } from "./model";
import { OledModule } from "./oled-module";
import { pinGlobals } from "./pin-globals";
import { Pins } from "./pins";
import { PixlLcd } from "./pixl-lcd";
import { withoutTokens } from "./pretokenised";
import { PIXL_RADIO_GLOBALS, Radios } from "./radios";
import { RtcMux } from "./rtc-mux";
import type { Panel } from "./screen";
import { createSpi } from "./spi";
import { VirtualStick } from "./stick";
import { Storage } from "./storage";
import { TftModule } from "./tft-module";
import { Timers } from "./timers";
import { TouchModule } from "./touch-module";
import { VirtualWatch } from "./watch";

export type Globals = Record<string, unknown>;

/** Makes a place where code sees `globals`, and returns the way to run code there. */
export type Realm = (globals: Globals) => (code: string) => unknown;

/** Thrown out of a native function that does not return. */
const HALT = new Error("the chip has stopped");
const REBOOT_MS = 100;

/** A board in software, running whatever Espruino program it is given. */
export class VirtualBoard {
  readonly timers = new Timers();
  readonly pins: Pins;
  readonly stick: VirtualStick;
  readonly touchScreen?: TouchModule | VirtualWatch;
  readonly radios = new Radios(this.timers);
  readonly flash: Flash;
  readonly storage: Storage;
  readonly panel: Panel;
  readonly display: OledModule | TftModule | PixlLcd | VirtualWatch;
  /** The running program's. */
  globals: Globals = {};
  onPrint?: (line: string) => void;
  /** An exception that the program did not catch. Unless this throws, the board goes on, as Espruino does. */
  onError = (error: unknown): void => {
    throw error;
  };
  /** The buzzer's pitch; 0 for silence. */
  onTone?: (hertz: number) => void;
  /** What is left in the cell, in percent. */
  charge = 100;
  /** Told when it has booted by itself, as from deep sleep. */
  onReboot?: () => void;
  private readonly rtcMux: RtcMux;
  private bootedAt = 0;
  /** In deep sleep: what ends it. */
  private wakeOn?: { pin: number; level: boolean };
  /** The program has asked for a sleep or a reboot, and none of it runs on. */
  private halted = false;

  constructor(
    private readonly model: BoardModel,
    private readonly wiring: Wiring,
    private readonly realm: Realm,
  ) {
    this.pins = new Pins(model, this.timers, (ms) => (ms - this.bootedAt) / 1000);
    if (model.bootPin !== undefined) this.pins.resistors.set(model.bootPin, true);
    this.pins.onDrive = () => this.rebootIfDue();
    this.rtcMux = new RtcMux(model.espruinoName, this.pins);
    this.stick = new VirtualStick(wiring);
    if (wiring.controls === "touch") this.touchScreen = new TouchModule(wiring, this.pins);
    this.flash = new Flash(model.storageBytes);
    this.storage = new Storage(this.flash);
    this.display = this.createDisplay();
    if (this.display instanceof VirtualWatch) this.touchScreen = this.display;
    this.panel = "chip" in this.display ? this.display.chip : this.display;
    this.pins.onWrite = (pin, level) => {
      this.module?.pinWritten(pin, level);
      this.tone(pin, 0);
    };
  }

  /** The display, if it is on wires and not part of the board's firmware. */
  get module() {
    return "chip" in this.display ? this.display : undefined;
  }

  /** The file in Storage that it runs. */
  get programFile() {
    return this.model.appFile ?? ".bootcde";
  }

  get asleep() {
    return this.wakeOn !== undefined;
  }

  /** LED1 is on, which behind an LCD is its backlight. */
  get backlit() {
    return this.display instanceof PixlLcd && this.pins.read(this.model.led);
  }

  /** Cuts the power, restores it, and runs the program that is in Storage. */
  powerCycle() {
    if (this.module) this.module.powerUp();
    else this.panel.reset();
    this.rtcMux.reset();
    this.touchScreen?.powerUp();
    this.boot();
  }

  /** A display that is part of the firmware shows what was drawn then. It follows any call into the program. */
  fallIdle() {
    if ("flip" in this.display) this.display.flip();
  }

  private createDisplay() {
    const { wiring, pins, timers } = this;
    if (wiring.display === "st7567") return new PixlLcd();
    if (wiring.depth === 3) return new VirtualWatch((task) => this.guard(task));
    return wiring.depth === 16 ? new TftModule(wiring, pins, timers) : new OledModule(wiring, pins, timers);
  }

  private boot() {
    const { timers, model, pins, stick } = this;
    timers.clear();
    pins.reset();
    this.radios.reset();
    this.onTone?.(0);
    this.halted = false;
    this.wakeOn = undefined;
    this.flash.cutAt = Infinity;
    this.bootedAt = timers.now;
    this.storage.checkAtBoot();

    const onInit: (() => void)[] = [];
    const machine = {
      name: model.espruinoName,
      timers,
      storage: this.storage,
      console: model.firstConsole,
      getTime: () => (timers.now - this.bootedAt) / 1000,
      evaluate: (code: string) => evaluate(code),
      guard: (task: () => void) => this.guard(task),
      print: (line: string) => this.onPrint?.(line),
    };
    const globals: Globals = {
      ...createGlobals(machine, onInit),
      load: () => this.halt(),
      ...pinGlobals({ model, pins, stick, guard: machine.guard, pwm: this.pwm.bind(this) }),
      ...this.displayGlobals((message) => (evaluate("Error") as ErrorConstructor)(message)),
    };
    Object.assign(globals.E as object, { getBattery: () => this.charge });
    if (model.hasEsp32Radios) this.addEsp32Globals(globals);
    this.globals = globals.global = globals;
    const evaluate = this.realm(globals);
    this.guard(() => {
      evaluate(withoutTokens(this.storage.read(this.programFile) ?? ""));
      pins.rearmWatches();
      if (typeof globals.onInit === "function") onInit.push(globals.onInit as () => void);
      onInit.forEach((handler) => handler());
    });
    this.radios.startWifi();
  }

  private addEsp32Globals(globals: Globals) {
    const require = globals.require as (name: string) => unknown;
    Object.assign(globals, {
      require: (name: string) => (name === "Wifi" ? this.radios.wifiModule : require(name)),
      ...this.rtcMux.globals,
      ...this.radios.globals({
        deepSleep: (pin, level) => {
          if (!this.model.wakePins.includes(pin)) throw new Error("Invalid pin");
          this.wakeOn = { pin, level };
          this.rtcMux.take(pin);
          return this.halt();
        },
        eraseProgramAndReboot: () => {
          this.storage.erase(".bootcde");
          return this.halt();
        },
      }),
    });
  }

  private halt(): never {
    this.halted = true;
    throw HALT;
  }

  private rebootIfDue() {
    const { wakeOn } = this;
    if (!this.halted || (wakeOn && this.pins.level(wakeOn.pin) !== wakeOn.level)) return;
    this.boot();
    this.onReboot?.();
  }

  private displayGlobals(errorWith: (message: string) => Error) {
    const { display } = this;
    if (display instanceof PixlLcd) return { ...display.globals(), ...PIXL_RADIO_GLOBALS };
    if (display instanceof VirtualWatch) return display.globals();
    const { pins, touchScreen } = this;
    const SPI = function () {
      return createSpi(pins, touchScreen instanceof TouchModule ? [display, touchScreen] : [display]);
    };
    const spiGlobals = { SPI, SPI1: SPI(), SPI2: SPI() };
    if (display instanceof TftModule) return spiGlobals;
    const I2C = function () {
      return display.createI2c(errorWith);
    };
    return { I2C, I2C1: I2C(), I2C2: I2C(), ...spiGlobals };
  }

  private guard(task: () => void) {
    try {
      task();
    } catch (error) {
      if (!this.flash.isCut && error !== HALT) this.onError(error);
    }
    if (this.halted) {
      this.timers.clear();
      this.pins.unwatch();
      // By a timer, so that a program that halts at each boot lets time pass.
      this.timers.add(() => this.rebootIfDue(), REBOOT_MS, false);
    } else this.pins.deliverQueued();
    this.fallIdle();
  }

  private pwm(pin: number, duty: number, hertz: number) {
    if (this.display instanceof TftModule) this.display.pinPulsed(pin, duty);
    this.tone(pin, duty > 0 ? hertz : 0);
  }

  private tone(pin: number, hertz: number) {
    if (pin === this.wiring.buzzer) this.onTone?.(hertz);
  }
}
