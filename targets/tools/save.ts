// Runs in a stopped board's RAM for `flash` and `restore`, so that they use the firmware's own journal.
import { createJournal } from "../../hal/espruino/journal";

const journal = createJournal(() => {});

global.snakeTool = {
  open: () => journal.open(() => {}),
  load() {
    const loaded = journal.load();
    return { text: loaded.text, damaged: loaded.damaged };
  },
  save: (text: string) => journal.save(text),
};
