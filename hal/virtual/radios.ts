import type { Timers } from "./timers";

/** What the ESP32's globals reach of its board. */
interface Chip {
  /** Does not return. */
  deepSleep(pin: number, level: boolean): never;
  eraseProgramAndReboot(): never;
}

/** A guess at how long Bluetooth takes to set up its services, after which it advertises whatever it was told. */
const BLUETOOTH_SETUP_MS = 300;

/** An ESP32's Wi-Fi and Bluetooth, as far as they let a stranger reach the console. */
export class Radios {
  /** These two are kept in flash. */
  readonly enabled = { wifi: true, bluetooth: true };
  accessPoint = false;
  /** The console stays on the cable, whoever connects. */
  consoleForced = false;
  private setUpAt = 0;
  private stoppedAt = -Infinity;
  private believedAdvertising = false;

  constructor(private readonly timers: Timers) {}

  get advertising() {
    return this.enabled.bluetooth && this.stoppedAt < this.setUpAt;
  }

  /** Before the boot code. As after `load()`, the harder case, Espruino does not know that it advertises. */
  reset() {
    this.accessPoint = this.consoleForced = this.believedAdvertising = false;
    this.setUpAt = this.timers.now + BLUETOOTH_SETUP_MS;
  }

  /** After the boot code. */
  startWifi() {
    this.accessPoint = this.enabled.wifi;
  }

  /** Espruino's "Wifi" module. No network is in range. */
  readonly wifiModule = { stopAP: () => void (this.accessPoint = false), disconnect() {} };

  globals(chip: Chip) {
    const enable = (radio: keyof Radios["enabled"]) => (on: boolean) => {
      this.enabled[radio] = on;
      chip.eraseProgramAndReboot();
    };
    return {
      ESP32: {
        enableWifi: enable("wifi"),
        enableBLE: enable("bluetooth"),
        deepSleepExt0: (pin: unknown, level: unknown) => chip.deepSleep(Number(pin), !!level),
      },
      NRF: {
        wake: () => {
          if (!this.enabled.bluetooth) throw new Error("BLE: ESP_ERR_INVALID_STATE");
          this.believedAdvertising = true;
          this.stoppedAt = -Infinity;
        },
        sleep: () => {
          if (this.believedAdvertising) this.stoppedAt = this.timers.now;
          this.believedAdvertising = false;
        },
      },
      Serial1: { setConsole: (force?: boolean) => void (this.consoleForced = !!force) },
    };
  }
}

/** A Pixl.js's Bluetooth, with nobody in range. */
export const PIXL_RADIO_GLOBALS = {
  Bluetooth: { setConsole() {} },
  NRF: { wake() {}, sleep() {}, on() {}, getSecurityStatus: () => ({ connected: false }) },
};
