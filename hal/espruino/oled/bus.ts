/** The wires to a controller. A write throws if the bus can tell that nothing is there. */
export interface Bus {
  command(first: Bytes, second?: Bytes, third?: Bytes): void;
  data(bytes: Uint8Array): void;
  /** Looks for the controller, and throws if it is not there. */
  find(): void;
}
