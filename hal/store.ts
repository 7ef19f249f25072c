export interface Loaded {
  /** The newest text that is whole; "" if there is none. */
  text: string;
  /** Something newer than `text` was written in full, and no longer matches its checksum. */
  damaged: boolean;
}

/** Keeps one text of printable ASCII, at most 4,000 characters long, across power cuts. */
export interface Store {
  load(): Loaded;
  /** A power cut in here leaves the old text or the new. False means no room, and the old text stays. */
  save(text: string): boolean;
}
