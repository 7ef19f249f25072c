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
  /** Five switches; four, with no `left`; or a thumb stick, whose push switch is `action`. */
  controls: "pad" | "corners" | "joystick";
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
  /** Action is a BOOT button that goes to ground, and that Espruino reads as 1 when it is pressed. */
  actionInverted: boolean;
  stickX: number;
  stickY: number;
  /** `stickX` carries up and down. */
  swapAxes: boolean;
  /** The voltage falls as the stick goes right; and as it goes down. */
  invertX: boolean;
  invertY: boolean;
  buzzer: number;
  display: string;
  /** The picture's size in pixels, and the bits in each. */
  width: number;
  height: number;
  depth: 1 | 16;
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
