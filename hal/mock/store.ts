import type { Store } from "../store";

export class MockStore implements Store {
  text = "";
  damaged = false;
  full = false;
  writes = 0;

  open() {
    return true;
  }

  load() {
    return { text: this.text, damaged: this.damaged };
  }

  save(text: string) {
    if (!/^[ -~]{1,4000}$/.test(text)) throw new Error(`the store cannot take this: ${text}`);
    this.writes++;
    if (this.full) return false;
    this.text = text;
    this.damaged = false;
    return true;
  }
}
