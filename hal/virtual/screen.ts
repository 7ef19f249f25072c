import { Mono } from "../mono-display";
import { toText } from "./picture";

/** What a person sees: 128 x 64 pixels, row by row, 1 where lit. */
export type Pixels = Uint8Array;

export const blankPixels = (): Pixels => new Uint8Array(Mono.Width * Mono.Height);

/** 64 lines of 128 `#` and `.`. */
export const pixelsToText = (pixels: Pixels) => toText({ width: Mono.Width, height: Mono.Height, pixels });

/** A stretch of one page that was sent to the glass. */
export interface Region {
  page: number;
  x: number;
  bytes: number[];
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The display of a virtual board. */
export interface Panel {
  readonly width: number;
  readonly height: number;
  /** As a `Picture` holds them. */
  pixels(): Pixels | Uint16Array;
  /** 0 to 1. */
  brightness(): number;
  /** As after power-on. */
  reset(): void;
  /** A one-bit panel tells of every stretch of pixels that arrives. */
  onRegion?: (region: Region) => void;
  /** A colour panel tells of every rectangle that it is about to be sent. */
  onWindow?: (window: Rectangle) => void;
}
