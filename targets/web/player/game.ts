import type { Setup } from "../../formats/replay";
import { exportSave, importSave, saveIn, type Shelf } from "../../simulator/kept-save";
import type { Firmware } from "../../simulator/page-firmware";
import { kept } from "../kept";
import { Device } from "./device";

export const keptShelf = (key: string): Shelf => ({
  read: () => kept.get(key),
  write: (text) => kept.set(key, text),
});

export function passingShelf(): Shelf {
  let held: string | undefined;
  return { read: () => held, write: (text) => (held = text) };
}

/** A game whose save is put on its shelf each time that the firmware writes it. */
export class Game extends Device {
  /** The shelf holds something that is not ours to replace. */
  readonly isUnreadable: boolean;
  /** What was on the shelf when this game last read or wrote it. */
  private shelved: string | null | undefined;
  private keptAt: number;

  constructor(
    firmware: Firmware,
    setup: Setup,
    private readonly shelf: Shelf,
  ) {
    super(firmware, setup);
    const { storage, flash } = this.handheld.board;
    this.shelved = shelf.read();
    this.isUnreadable = !!this.shelved && !importSave(storage, this.shelved);
    this.keptAt = flash.operations;
    this.switchOn();
  }

  override get isStale() {
    return this.shelf.read() !== this.shelved;
  }

  /** From the title to the first level, which then stands still until the player presses something. */
  getReady() {
    for (const screen of ["title", "map"]) {
      if (this.status?.screen !== screen) continue;
      this.press("action");
      this.run(() => this.handheld.finishMoves());
      this.advance(1);
    }
    // An Adventure level waits by itself.
    if (this.status?.screen === "play") this.hold ??= "start";
  }

  override rest() {
    if (this.hold !== "start") super.rest();
  }

  protected override run(action: () => void) {
    super.run(action);
    const { storage, flash } = this.handheld.board;
    if (this.keptAt === flash.operations) return;
    this.keptAt = flash.operations;
    const save = exportSave(storage);
    if (this.isUnreadable || this.isStale || saveIn(save) === saveIn(this.shelved ?? "")) return;
    this.shelf.write(save);
    this.shelved = save;
  }
}
