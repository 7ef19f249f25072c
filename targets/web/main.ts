import "./page.css";
import type { ButtonName } from "../formats/replay";
import { counted, element, onClick, say, setShown } from "./dom";
import { watchGamepads } from "./input/gamepad";
import { listenToKeyboard } from "./input/keyboard";
import { listenToTouch } from "./input/touch";
import type { Way } from "./input/way";
import { createInspector } from "./inspector";
import { mountInstall } from "./install";
import { kept, keptInTab } from "./kept";
import { KINDS, type LevelSet } from "./level-kinds";
import { showOwnProgram } from "./own-program";
import { createPainter } from "./painter";
import { forgetLink, isLinked, linkedLevels } from "./painter/link";
import { createCase, showPress } from "./player/case";
import { type FingerMove, isLetGo, SwitchedOff } from "./player/device";
import { drawHelp } from "./player/help";
import { Stage } from "./player/stage";
import { attempt, clearRefusals } from "./refusals";
import { createReplays } from "./replays";

/** A longer gap between frames means that the page was stalled, and the game does not see it. */
const LONGEST_FRAME_MS = 100;

const titleOf = ({ kind, levels }: LevelSet) =>
  levels.length > 1 ? counted(levels.length, KINDS[kind].noun) : `"${levels[0].name}"`;

function openPane(id: string) {
  element<HTMLDetailsElement>(id).open = true;
  element(id).scrollIntoView();
}

if (PREBUILT.program) showOwnProgram(PREBUILT.program);

const stage = new Stage();
const offerNewMazes = () => setShown("renew", stage.hasOldMazes);
stage.addEventListener("change", offerNewMazes);
const painter = createPainter({
  play(set) {
    forgetLink();
    return stage.playLevels(set, `Playing ${titleOf(set)}.`);
  },
  onMazes(set) {
    stage.choice.offerMazes(set);
    offerNewMazes();
  },
});

mountInstall(element("install-pane"), stage, painter);
onClick("go-install", () => openPane("install"));

for (const pane of document.querySelectorAll("details")) {
  pane.open = keptInTab.get(`open-${pane.id}`) === "yes";
  pane.addEventListener("toggle", () => keptInTab.set(`open-${pane.id}`, pane.open ? "yes" : "no"));
}

let linked: LevelSet | undefined;

async function followAddress() {
  if (location.hash === "#install") openPane("install");
  if (!isLinked()) return;
  linked = await linkedLevels();
  await stage.playLevels(linked, `Playing ${titleOf(linked)} from a link.`, true);
}
onClick("adopt", () =>
  attempt("notice", () => {
    const added = linked ? painter.adopt(linked) : 0;
    say(
      "notice",
      added > 0 ? `Added ${counted(added, "level")} to yours.` : "Your levels have these already.",
    );
    openPane("editor");
  }),
);
addEventListener("hashchange", () => attempt("notice", followAddress));
void attempt("notice", async () => {
  try {
    await followAddress();
  } finally {
    if (stage.device instanceof SwitchedOff) await stage.home();
    stage.addEventListener("change", () => stage.isHome && forgetLink());
  }
});

for (const type of ["click", "change"])
  addEventListener(
    type,
    ({ target }) => (target as Element).matches("button, input, select") && clearRefusals(),
    true,
  );
onClick("dismiss", () => element("storage-warning").classList.add("dismissed"));
addEventListener("beforeunload", (event) => {
  stage.rest();
  if (kept.isAtRisk()) event.preventDefault();
});

const press = (button: ButtonName) => {
  showPress(button);
  clearRefusals();
  stage.use((device) => device.press(button));
};
const point = (way: Way) => stage.use((device) => device.point(way));
const move = (finger: FingerMove) => {
  if (finger.kind === "hold") showPress(finger.button);
  clearRefusals();
  // Even while the stage takes no input, or the button would stay down.
  if (isLetGo(finger)) stage.device.move(finger);
  else stage.use((device) => device.move(finger));
};
listenToKeyboard(press);
listenToTouch({ controls: () => stage.device.controls, press, point, move });
const readGamepads = watchGamepads(press, point);

const views = [createCase(stage), createReplays(stage), createInspector(stage)];
const draw = () => {
  for (const view of views) view();
  drawHelp(stage.device);
  setShown("adopt", isLinked() && !stage.isHome && !!linked);
};
stage.addEventListener("change", draw);

let lastFrame = performance.now();
requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame);
  // Each window in view is told of a gamepad, and only one may play.
  if (document.hasFocus()) readGamepads();
  stage.pass(Math.max(0, Math.min(now - lastFrame, LONGEST_FRAME_MS)));
  lastFrame = now;
  draw();
});
