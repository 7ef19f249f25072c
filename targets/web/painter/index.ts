import { Arena, type Level, LEVEL_LIMITS } from "../../formats/level";
import { faultOf } from "../../formats/level-checks";
import { formatLevels, parseLevels } from "../../formats/level-file";
import { screenName } from "../../formats/level-pack";
import { UserError } from "../../formats/user-error";
import {
  counted,
  create,
  download,
  element,
  onClick,
  onEachClick,
  say,
  setEnabled,
  setShown,
  setText,
} from "../dom";
import { isTyping } from "../input/keyboard";
import { attempt, onFile } from "../refusals";
import { blankLevel, DEFAULT_NAME, Draft } from "./draft";
import { listenToStrokes } from "./easel";
import { linkTo } from "./link";
import "./painter.css";
import { drawLevel } from "./picture";

const problemOf = (level: Level) =>
  Number.isInteger(level.goal) && level.goal >= 1 && level.goal <= LEVEL_LIMITS.goal
    ? faultOf(level)?.cause
    : `prizes to eat must be a whole number from 1 to ${LEVEL_LIMITS.goal}`;

/** The first level that the build would refuse, and why. */
function campaignProblemOf(levels: Level[]) {
  const index = levels.findIndex(problemOf);
  return index < 0
    ? ""
    : `Level ${index + 1}, "${levels[index].name}", is not playable: ${problemOf(levels[index])}.`;
}

function fileNameOf(levels: Level[]) {
  const words = levels[0].name.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["level"];
  return `${levels.length > 1 ? "campaign" : words.join("-")}.txt`;
}

async function share(levels: Level[]) {
  const field = element<HTMLInputElement>("link");
  field.value = await linkTo(levels);
  setShown("sharing", true);
  field.select();
  // The clipboard may be missing or refuse.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  setText(
    "link-hint",
    (isCopied ? "Copied. " : "Copy this link. ") +
      (isLocal
        ? "This page is on your own computer, so the link opens only here: send a friend the download."
        : "Whoever opens it can play at once."),
  );
}

/** One small picture for each level, to choose it by. */
function drawStrip(draft: Draft) {
  const strip = element("levels");
  while (strip.children.length > draft.sheets.length) strip.lastElementChild?.remove();
  draft.sheets.forEach((sheet, index) => {
    const picture = () => create("canvas", { width: Arena.Width, height: Arena.Height });
    const button =
      strip.children[index] ??
      strip.appendChild(create("button", { onclick: () => draft.choose(index) }, picture(), `${index + 1}`));
    button.setAttribute("title", sheet.name);
    button.ariaPressed = String(index === draft.index);
    button.classList.toggle("bad", !!problemOf(sheet));
    drawLevel(button.firstChild as HTMLCanvasElement, sheet);
  });
}

function draw(draft: Draft) {
  const { chosen, sheets, index } = draft;
  drawStrip(draft);
  drawLevel(element("canvas"), chosen);
  // A field that already means the same is being typed in.
  const [name, goal] = [element<HTMLInputElement>("name"), element<HTMLInputElement>("goal")];
  if ((name.value.trim() || DEFAULT_NAME) !== chosen.name) name.value = chosen.name;
  if (Number(goal.value) !== chosen.goal) goal.value = String(chosen.goal);
  setText("screen-name", screenName(chosen.name));

  const [problem, campaignProblem] = [problemOf(chosen), campaignProblemOf(sheets)];
  say("verdict", problem ? `Not playable: ${problem}.` : "Ready to play.", !!problem);
  for (const action of ["try", "save", "share"]) {
    setEnabled(`${action}-level`, !problem);
    setEnabled(`${action}-campaign`, !campaignProblem);
  }
  setShown("campaign", sheets.length > 1);
  setText("campaign-title", `All ${counted(sheets.length, "level")}`);
  say("campaign-verdict", campaignProblem, true);
  setEnabled("undo", draft.past.length > 0);
  setEnabled("redo", draft.future.length > 0);
  setEnabled("earlier", index > 0);
  setEnabled("later", index < sheets.length - 1);
  setShown("sharing", false);
  const unreadable =
    "The levels that this browser kept are damaged or from a newer version, and were set aside.";
  say("painter-notice", draft.wasUnreadable ? unreadable : "", true);
}

function offerLevels(draft: Draft, builtIn: Level[]) {
  const offers: [string, () => void][] = [
    ["An empty level with walls", () => draft.add([blankLevel(true)], false)],
    ["An empty level that wraps round", () => draft.add([blankLevel(false)], false)],
    ["A copy of this level", () => draft.add([draft.chosen], false)],
    [`All ${builtIn.length} built-in levels`, () => draft.add(builtIn)],
    ...builtIn.map((level, index): [string, () => void] => [
      `Built-in ${index + 1}: ${level.name}`,
      () => draft.add([level]),
    ]),
  ];
  const list = element<HTMLSelectElement>("add-level");
  offers.forEach(([text], index) => list.add(new Option(text, String(index))));
  list.addEventListener("change", () => {
    void attempt("painter-notice", offers[Number(list.value)][1]);
    list.selectedIndex = 0;
  });
}

export type Painter = ReturnType<typeof createPainter>;

/** The pane in which levels are painted. It gives out only levels that the build would accept. */
export function createPainter(builtIn: Level[], play: (levels: Level[]) => Promise<void>) {
  const draft: Draft = new Draft(() => draw(draft));
  draw(draft);
  listenToStrokes(draft);
  offerLevels(draft, builtIn);

  const onInput = (id: string, change: (value: string) => Partial<Level>) =>
    element(id).addEventListener("input", () => draft.change(change(element<HTMLInputElement>(id).value)));
  onInput("name", (name) => ({ name: name.trim() || DEFAULT_NAME }));
  onInput("goal", (goal) => ({ goal: Number(goal) }));
  onEachClick("earlier", () => draft.move(-1));
  onEachClick("later", () => draft.move(1));
  onClick("remove-level", () => draft.remove());
  onClick("clear-level", () => draft.clear());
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
  onFile("open-level", "a level", LEVEL_LIMITS.fileBytes, "painter-notice", (bytes, file) =>
    draft.add(parseLevels(bytes, file)),
  );

  for (const [scope, levels] of Object.entries({
    level: () => [draft.chosen],
    campaign: () => draft.sheets,
  })) {
    onClick(`try-${scope}`, () => attempt("painter-notice", () => play(levels())));
    onClick(`save-${scope}`, () => download(fileNameOf(levels()), formatLevels(levels())));
    onClick(`share-${scope}`, () => share(levels()));
  }

  return {
    /** Adds those of the levels that are not there yet, and gives their number. */
    adopt(levels: Level[]) {
      const fresh = levels.filter((level) => !draft.has(level));
      if (fresh.length > 0) draft.add(fresh);
      return fresh.length;
    },
    /** Undefined while nothing has been painted. A level that is not playable is a UserError. */
    campaign(): Level[] | undefined {
      const problem = campaignProblemOf(draft.sheets);
      if (problem) throw new UserError(problem);
      return draft.isUntouched ? undefined : draft.sheets;
    },
  };
}
