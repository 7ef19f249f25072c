export const enum Unwired {
  Pin = -1,
}

/** An analog stick's readings go from 0 to 1. These are distances from the centre. */
export const enum Stick {
  Pushed = 0.25,
  /** Well short of `Pushed`, so that noise cannot make two pushes of one. */
  Released = 0.15,
  /** At boot, a reading further than this from 0.5 is taken for a thumb on the stick, and not for its centre. */
  OffCentre = 0.2,
  PollMs = 20,
}

/** What a maker connected where: GPIO numbers, or `Unwired.Pin`. The build bakes it into the bundle. */
export interface Wiring {
  /** Five switches; four, with no `left`; a thumb stick and `action`; `left` and `right`; a touch screen and `action`; a watch's. */
  controls: "pad" | "corners" | "joystick" | "two-buttons" | "touch" | "drag";
  up: number;
  down: number;
  left: number;
  right: number;
  action: number;
  rivalLeft: number;
  rivalRight: number;
  /** The switches connect to 3.3 V, not to ground. */
  activeHigh: boolean;
  /** The switches have pull resistors of their own. */
  ownResistors: boolean;
  /** The pin of a switch that is the BOOT button: it goes to ground, and Espruino reads it as 1 when it is pressed. */
  invertedPin: number;
  stickX: number;
  stickY: number;
  /** An XPT2046's. */
  touchSck: number;
  touchMosi: number;
  touchMiso: number;
  touchCs: number;
  touchIrq: number;
  /** A stick or a touch screen is mounted on its side. */
  swapAxes: boolean;
  /** Its reading falls toward the right; and toward the bottom. */
  invertX: boolean;
  invertY: boolean;
  buzzer: number;
  display: string;
  /** The picture's size in pixels, and the bits in each. */
  width: number;
  height: number;
  depth: 1 | 3 | 16;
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
  /** Powers the display while it is low. */
  vext: number;
  /** Lights a colour panel while it is high. */
  backlight: number;
  /** Degrees clockwise by which the picture is turned. Only a square one takes 90 and 270. */
  rotation: number;
  /** The glass shows left and right the other way round. */
  mirrored: boolean;
  /** These three say how a colour module differs from the usual one of its chip and size. */
  invertColours: boolean;
  swapRedBlue: boolean;
  /** Its glass starts a pixel or two away in the chip's memory. */
  shifted: boolean;
  /** 0 to 255. */
  contrast: number;
  battery: boolean;
  keepRadios: boolean;
}

/** The one switch that ends a deep sleep. */
export const wakePinOf = (wiring: Wiring) => {
  "inline";
  return wiring.controls === "two-buttons" ? wiring.right : wiring.action;
};
