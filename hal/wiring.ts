export const enum Unwired {
  Pin = -1,
}

/** What a maker connected where: GPIO numbers, or `Unwired.Pin`. The build bakes it into the bundle. */
export interface Wiring {
  up: number;
  down: number;
  left: number;
  right: number;
  action: number;
  rivalLeft: number;
  rivalRight: number;
  /** The switches connect to 3.3 V, not to ground. */
  activeHigh: boolean;
  buzzer: number;
  display: string;
  bus: "i2c" | "spi";
  /** 0 tries both addresses. */
  address: number;
  sda: number;
  scl: number;
  sck: number;
  mosi: number;
  dc: number;
  cs: number;
  reset: number;
  upsideDown: boolean;
  /** 0 to 255. */
  contrast: number;
}
