// gifenc ships no types.
declare module "gifenc" {
  type Colours = (readonly number[])[];

  interface Frame {
    palette: Colours;
    delay: number;
    first: boolean;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
    colorDepth: number;
  }

  interface Encoder {
    writeHeader(): void;
    writeFrame(indices: Uint8Array, width: number, height: number, options: Frame): void;
    finish(): void;
    bytesView(): Uint8Array;
    reset(): void;
  }

  const gifenc: {
    GIFEncoder(options: { auto: boolean }): Encoder;
    quantize(rgba: Uint8ClampedArray, mostColours: number): Colours;
    applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  };
  export default gifenc;
}
