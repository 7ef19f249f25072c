import type { Display } from "../../hal/display";
import { createJournal } from "../../hal/espruino/journal";

/** A journal in the program's own file. A program that never uses it takes no room for it. */
export function createOwnStore(display: Display) {
  const journal = createJournal(load, SAVE_FILE, () => new RegExp(SAVE_PATTERN));
  let isOpen = false;

  const showNotice = (text: string) => {
    display.canvas.clear();
    display.canvas.drawText(text, 8, 16);
    display.show(0, 0, display.width, display.height);
  };

  const open = () => {
    if (isOpen) return;
    isOpen = true;
    let hasWarned = false;
    const isReady = journal.open(() => {
      hasWarned = true;
      showNotice("Moving the save.\n\nKeep the power on.");
    });
    if (hasWarned && isReady) showNotice("");
  };

  return {
    load() {
      open();
      return journal.load();
    },
    save(text: string) {
      // Anything else would be taken for damage when it is read back.
      if (text.length > 4000 || /[^ -~]/.test(text))
        throw new Error("store.save() takes at most 4000 characters of printable ASCII");
      open();
      return journal.save(text);
    },
  };
}
