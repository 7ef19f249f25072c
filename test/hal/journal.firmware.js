// A program that is the journal alone. It saves from a timer, as the game does.
/* global global, load, setTimeout */
import { createJournal } from "../../hal/espruino/journal";

const store = createJournal(load);
global.isOpen = store.open(() => {});

global.save = (count, length) => setTimeout(() => store.save(count + "x".repeat(length)), 50);
global.look = () => {
  const loaded = store.load();
  return [parseInt(loaded.text.substr(0, 4)), loaded.text.length, loaded.damaged];
};
