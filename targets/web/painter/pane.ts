import { adventureKeysOf, Arena, KEY_RANGES } from "../../formats/level";
import { screenName } from "../../formats/level-pack";
import { counted, create, element, say, setEnabled, setShown, setText } from "../dom";
import { KINDS } from "../level-kinds";
import { offerBrushes } from "./brushes";
import type { Draft } from "./draft";
import { drawSheet } from "./picture";
import { DEFAULT_NAME, type NumberKey, NUMBERS_OF, problemOf, type Sheet } from "./sheet";

// Shows a draft.

const UNREADABLE =
  "The levels that this browser kept are damaged or from a newer version, and were set aside.";

function titleOf(sheet: Sheet, sheets: Sheet[]) {
  const index = sheets.filter(({ kind }) => kind === sheet.kind).indexOf(sheet);
  return `${KINDS[sheet.kind].label} ${index + 1}`;
}

/** Names the first level that the build would refuse, and why. Empty if there is none. */
export function firstProblemIn(sheets: Sheet[]) {
  const sheet = sheets.find(problemOf);
  return sheet
    ? `${titleOf(sheet, sheets)}, "${sheet.name}", is not playable: ${problemOf(sheet)?.cause}.`
    : "";
}

/** One small picture for each level, to choose it by. */
function drawStrip(draft: Draft) {
  const strip = element("levels");
  const addButton = (index: number) => {
    const picture = create("canvas", { width: 4 * Arena.Width, height: 4 * Arena.Height });
    return strip.appendChild(
      create("button", { onclick: () => draft.choose(index) }, picture, create("span")),
    );
  };
  while (strip.children.length > draft.sheets.length) strip.lastElementChild?.remove();
  draft.sheets.forEach((sheet, index) => {
    const button = strip.children[index] ?? addButton(index);
    const [picture, caption] = button.children;
    button.setAttribute("title", sheet.name);
    button.ariaPressed = String(index === draft.index);
    button.classList.toggle("bad", !!problemOf(sheet));
    caption.textContent = titleOf(sheet, draft.sheets);
    drawSheet(picture as HTMLCanvasElement, sheet);
  });
}

/** A field that already means the same is being typed in, and is left alone. */
function drawFields(sheet: Sheet) {
  const name = element<HTMLInputElement>("name");
  if ((name.value.trim() || DEFAULT_NAME) !== sheet.name) name.value = sheet.name;
  setText("screen-name", screenName(sheet.name));
  element<HTMLSelectElement>("kind").value = sheet.kind;

  const usual: Partial<Record<NumberKey, number>> = adventureKeysOf({
    ...sheet,
    length: undefined,
    speed: undefined,
    par: undefined,
  });
  for (const key of Object.keys(KEY_RANGES) as NumberKey[]) {
    const field = element<HTMLInputElement>(`level-${key}`);
    field.parentElement?.toggleAttribute("hidden", !NUMBERS_OF[sheet.kind].includes(key));
    [field.min, field.max] = KEY_RANGES[key].map(String);
    field.placeholder = String(usual[key] ?? "");
    if (Number(field.value) !== (sheet[key] ?? 0)) field.value = String(sheet[key] ?? "");
  }
}

export function drawPane(draft: Draft) {
  const { chosen, sheets, group, index } = draft;
  drawStrip(draft);
  drawSheet(element("canvas"), chosen);
  drawFields(chosen);
  offerBrushes(chosen.kind);

  const [problem, groupProblem] = [problemOf(chosen), firstProblemIn(group)];
  say("verdict", problem ? `Not playable: ${problem.cause}.` : "Ready to play.", !!problem);
  for (const action of ["try", "save", "share"]) {
    setEnabled(`${action}-level`, !problem);
    setEnabled(`${action}-group`, !groupProblem);
  }
  setShown("group", group.length > 1);
  setText("group-title", `All ${counted(group.length, KINDS[chosen.kind].noun)}`);
  say("group-verdict", groupProblem, true);
  setShown("maze-hint", chosen.kind === "mazes");
  setEnabled("undo", draft.past.length > 0);
  setEnabled("redo", draft.future.length > 0);
  setEnabled("earlier", index > 0);
  setEnabled("later", index < sheets.length - 1);
  setShown("sharing", false);
  say("painter-notice", draft.wasUnreadable ? UNREADABLE : "", true);
}
