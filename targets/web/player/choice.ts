import { TFT_SIZES } from "../../../hal/espruino/tft/chips";
import { BOARDS } from "../../boards";
import { resolveConfig } from "../../formats/config";
import { withBuzzer } from "../../simulator/page-firmware";
import { withRival } from "../../simulator/rival";
import { element } from "../dom";
import { kept, keptInTab } from "../kept";
import { type LevelSet, withLevels } from "../level-kinds";

/** A handheld on offer: its title, and its settings as a config file spells them. */
type Playable = [title: string, settings: Record<string, string>];

const asSold = (board: string): Playable => [BOARDS[board].title, { board }];

/** One for each size of colour panel. */
const WITH_COLOUR = Object.entries(TFT_SIZES)
  .flatMap(([display, sizes]) => sizes.map((size) => ({ display, size })))
  .sort((a, b) => a.size.localeCompare(b.size))
  .map((panel): [string, Playable] => [
    `esp32-${panel.size}`,
    [`ESP32, colour ${panel.size.replace("x", " × ")}`, panel],
  ]);

/** By the names under which the choice is kept. Those that share a board share its save. */
const PLAYABLE = new Map<string, Playable>([
  ["esp32", ["ESP32, OLED", {}]],
  ...["pixl", "t-display", "cyd", "banglejs2"].map((board): [string, Playable] => [board, asSold(board)]),
  ...WITH_COLOUR,
]);

const USUAL: Record<string, string> = { board: "esp32", rival: "no", "own-mazes": "yes" };

/** A new tab starts with the last choice that was made in any, and from then on has its own. */
const chosen = (key: string) => keptInTab.get(key) ?? kept.get(key) ?? USUAL[key];

function keep(key: string, value: string) {
  if (value !== chosen(key)) kept.set(key, value);
  keptInTab.set(key, value);
}

function configOf(name: string) {
  const [, settings = {}] = PLAYABLE.get(name) ?? [];
  return resolveConfig(Object.entries(settings).map(([key, value]) => ({ key, value, where: name })));
}

/** The controls under the handheld that say what to play on. */
export function createChoice(onChange: () => void) {
  const board = element<HTMLSelectElement>("board");
  const boxes = ["rival", "own-mazes"].map((id) => element<HTMLInputElement>(id));
  const [rival, ownMazes] = boxes;
  let mazes: LevelSet[] = [];
  for (const [name, [title]] of PLAYABLE) board.add(new Option(title, name));
  for (const control of [board, ...boxes]) control.addEventListener("change", onChange);

  const choice = {
    get config() {
      if (PREBUILT.program) return PREBUILT.firmware.config;
      const config = withBuzzer(withRival(configOf(board.value), rival.checked));
      return withLevels(config, ownMazes.checked ? mazes : []).config;
    },
    offerMazes(set: LevelSet) {
      mazes = [set];
      // It never goes again, since that would move the painter under the hand.
      if (set.levels.length > 0 && !PREBUILT.program) ownMazes.parentElement?.removeAttribute("hidden");
    },
    keep() {
      keep("board", board.value);
      for (const { id, checked } of boxes) keep(id, checked ? "yes" : "no");
    },
    /** Puts the controls as they were last kept. */
    restore() {
      board.value = PLAYABLE.has(chosen("board")) ? chosen("board") : USUAL.board;
      for (const box of boxes) box.checked = chosen(box.id) === "yes";
    },
  };
  choice.restore();
  return choice;
}
