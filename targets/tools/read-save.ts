// Runs in a board's RAM, perhaps beside the game, to read the save with the firmware's own journal.
import { journalFiles } from "../../hal/espruino/journal-files";
import { createJournalReader } from "../../hal/espruino/journal-reader";

const loaded = createJournalReader(global.require("Storage"), journalFiles).load();

global.snakeTool = { text: loaded.text, damaged: loaded.damaged };
