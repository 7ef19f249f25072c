import { BOARDS } from "../../boards";
import { defaultConfig } from "../../formats/config";
import { withBuzzer } from "../../simulator/page-firmware";
import { withRival } from "../../simulator/rival";
import { element } from "../dom";
import { kept, keptInTab } from "../kept";

const PLAYABLE = ["esp32", "pixl"];
const USUAL: Record<string, string> = { board: PLAYABLE[0], rival: "no" };

/** A new tab starts with the last choice that was made in any, and from then on has its own. */
const chosen = (key: string) => keptInTab.get(key) ?? kept.get(key);

function keep(key: string, value: string) {
  if (value !== (chosen(key) ?? USUAL[key])) kept.set(key, value);
  keptInTab.set(key, value);
}

/** The controls under the handheld that say what to play on. */
export function createChoice(onChange: () => void) {
  const board = element<HTMLSelectElement>("board");
  const rival = element<HTMLInputElement>("rival");
  board.append(...PLAYABLE.map((key) => new Option(BOARDS[key].title, key)));
  for (const control of [board, rival]) control.addEventListener("change", onChange);

  const choice = {
    get config() {
      if (PREBUILT.program) return PREBUILT.firmware.config;
      return withRival(withBuzzer(defaultConfig(board.value)), rival.checked);
    },
    keep() {
      keep("board", board.value);
      keep("rival", rival.checked ? "yes" : "no");
    },
    /** Puts the controls as they were last kept. */
    restore() {
      board.value = PLAYABLE.find((key) => key === chosen("board")) ?? PLAYABLE[0];
      rival.checked = chosen("rival") === "yes";
    },
  };
  choice.restore();
  return choice;
}
