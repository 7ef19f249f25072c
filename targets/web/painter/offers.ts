import { unpackLevels } from "../../formats/level-pack";
import { create, element } from "../dom";
import { type Kind, KINDS } from "../level-kinds";
import { attempt } from "../refusals";
import { type Draft, sheetOf } from "./draft";
import { blankLevel } from "./sheet";

type Offer = [text: string, add: () => void];

function newLevels(draft: Draft): Offer[] {
  const addBlank = (kind: Kind, isWalled: boolean) =>
    draft.add([{ ...sheetOf(blankLevel(isWalled), false), kind }], kind !== "campaign");
  return [
    ["An empty level with walls", () => addBlank("campaign", true)],
    ["An empty level that wraps round", () => addBlank("campaign", false)],
    ["An empty Adventure level", () => addBlank("adventure", true)],
    ["An empty maze", () => addBlank("mazes", true)],
    ["A copy of this level", () => draft.add([draft.chosen], false)],
  ];
}

function builtIn(draft: Draft, kind: Kind): Offer[] {
  const { label, noun } = KINDS[kind];
  const sheets = (unpackLevels(PREBUILT.packs[kind]) ?? []).map((level) => sheetOf(level, kind === "mazes"));
  const singly = sheets.map((sheet, index): Offer => [
    `${label} ${index + 1}: ${sheet.name}`,
    () => draft.add([sheet]),
  ]);
  // The built-in mazes stay in the game, so nobody needs all of them again.
  return kind === "mazes" ? singly : [[`All ${sheets.length} ${noun}s`, () => draft.add(sheets)], ...singly];
}

/** Fills the list of levels that can be added. */
export function offerLevels(draft: Draft) {
  const list = element<HTMLSelectElement>("add-level");
  const groups = {
    New: newLevels(draft),
    "From Campaign": builtIn(draft, "campaign"),
    "From Adventure": builtIn(draft, "adventure"),
    "From Classic and Rush": builtIn(draft, "mazes"),
  };
  for (const [label, offers] of Object.entries(groups))
    list.append(create("optgroup", { label }, ...offers.map(([text]) => new Option(text, text))));
  const actions = new Map(Object.values(groups).flat());
  list.addEventListener("change", () => {
    void attempt("painter-notice", () => actions.get(list.value)?.());
    list.selectedIndex = 0;
  });
}
