// Runs in a watch's RAM, beside its clock, so that the commands use the app's own store.
import { createAppStore } from "../../hal/espruino/bangle/store";

const store = createAppStore();

global.snakeTool = {
  load() {
    const loaded = store.load();
    return { text: loaded.text, damaged: loaded.damaged };
  },
  save: (text: string) => store.save(text),
};
