export interface Loaded {
  /** The newest text that is whole; "" if there is none. */
  text: string;
  /** Something newer than `text` was written in full, and no longer matches its checksum. */
  damaged: boolean;
}

/** Keeps one text of printable ASCII, at most 4,000 characters long, across power cuts. */
export interface Store {
  /**
   * Call it once, before the others. After an upload by another tool it may have to move files, which a power cut
   * could lose, and it calls `warn` first. False means that the board is about to restart: do nothing more.
   */
  open(warn: () => void): boolean;
  /** Changes nothing. */
  load(): Loaded;
  /** A power cut leaves the old text or the new. False means no room, and the old text stays. */
  save(text: string): boolean;
}
