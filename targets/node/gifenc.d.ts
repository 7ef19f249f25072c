// gifenc ships no types.
declare module "gifenc" {
  interface Encoder {
    writeHeader(): void;
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: number[][]; delay: number; first: boolean; colorDepth: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
    reset(): void;
  }
  const gifenc: { GIFEncoder(options: { auto: boolean }): Encoder };
  export default gifenc;
}
