import { LEVEL_LIMITS } from "../../formats/level";
import { parseLevels } from "../../formats/level-file";
import { UserError } from "../../formats/user-error";
import { element, onClick, onEachClick } from "../dom";
import { isTyping } from "../input/keyboard";
import { type Kind, KINDS, type LevelSet } from "../level-kinds";
import { attempt, onFile } from "../refusals";
import { createBrushes } from "./brushes";
import { Draft, sheetOf } from "./draft";
import { listenToStrokes } from "./easel";
import { offerLevels } from "./offers";
import "./painter.css";
import { drawPane, firstProblemIn } from "./pane";
import { downloadLevels, shareLink } from "./sharing";
import { DEFAULT_NAME, levelOf, NUMBERS_OF, problemOf, type Sheet } from "./sheet";

function listenToFields(draft: Draft) {
  const onInput = (id: string, change: (value: string) => Partial<Sheet>) =>
    element(id).addEventListener("input", () => draft.change(change(element<HTMLInputElement>(id).value)));
  onInput("name", (name) => ({ name: name.trim() || DEFAULT_NAME }));
  onInput("level-goal", (goal) => ({ goal: Number(goal) }));
  for (const key of NUMBERS_OF.adventure)
    onInput(`level-${key}`, (value) => ({ [key]: value ? Number(value) : undefined }));

  const kinds = element<HTMLSelectElement>("kind");
  kinds.addEventListener("change", async () => {
    await attempt("painter-notice", () => draft.changeKind(kinds.value as Kind));
    kinds.value = draft.chosen.kind;
  });
}

function listenToUndo(draft: Draft) {
  onEachClick("undo", draft.undo);
  onEachClick("redo", draft.redo);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || !element<HTMLDetailsElement>("editor").open)
      return;
    // A layout with no Latin letters has its shortcuts where a US keyboard does.
    const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (letter !== "KeyZ" && letter !== "KeyY") return;
    event.preventDefault();
    if (letter === "KeyY" || event.shiftKey) draft.redo();
    else draft.undo();
  });
}

const setOf = (sheets: Sheet[]): LevelSet => ({ kind: sheets[0].kind, levels: sheets.map(levelOf) });

interface Listener {
  play(set: LevelSet): Promise<void>;
  /** Told of the mazes that are playable, at the start and after each change. */
  onMazes(set: LevelSet): void;
}

export type Painter = ReturnType<typeof createPainter>;

/** The pane in which levels are painted. It gives out only levels that the build would accept. */
export function createPainter({ play, onMazes }: Listener) {
  const onChange = () => {
    drawPane(draft);
    const mazes = draft.sheets.filter((sheet) => sheet.kind === "mazes" && !problemOf(sheet));
    onMazes({ kind: "mazes", levels: mazes.map(levelOf) });
  };
  const draft: Draft = new Draft(onChange);
  createBrushes();
  onChange();
  listenToStrokes(draft);
  listenToFields(draft);
  listenToUndo(draft);
  offerLevels(draft);

  onEachClick("earlier", () => draft.move(-1));
  onEachClick("later", () => draft.move(1));
  onClick("remove-level", () => draft.remove());
  onClick("clear-level", () => draft.clear());
  onFile("open-level", "a level", LEVEL_LIMITS.fileBytes, "painter-notice", (bytes, file) => {
    const areMazes = draft.chosen.kind === "mazes" || /^mazes\b/i.test(file);
    draft.add(parseLevels(bytes, file).map((level) => sheetOf(level, areMazes)));
  });

  const scopes = { level: () => setOf([draft.chosen]), group: () => setOf(draft.group) };
  for (const [scope, set] of Object.entries(scopes)) {
    onClick(`try-${scope}`, () => attempt("painter-notice", () => play(set())));
    onClick(`save-${scope}`, () => downloadLevels(set()));
    onClick(`share-${scope}`, () => shareLink(set()));
  }

  return {
    /** Adds those of the levels that are not there yet, and gives their number. */
    adopt({ kind, levels }: LevelSet) {
      const fresh = levels
        .map((level) => sheetOf(level, kind === "mazes"))
        .filter((sheet) => !draft.has(sheet));
      if (fresh.length > 0) draft.add(fresh);
      return fresh.length;
    },
    /** All that has been painted, by kind. A level that is not playable is a UserError. */
    sets(): LevelSet[] {
      const groups = Object.keys(KINDS).map((kind) => draft.painted.filter((sheet) => sheet.kind === kind));
      const problem = groups.map(firstProblemIn).find(Boolean);
      if (problem) throw new UserError(problem);
      return groups.filter((group) => group.length > 0).map(setOf);
    },
  };
}
