import { packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "./mock-game";
import { MockStore } from "../../hal/mock/store";
import { bonusCountOf, playFor, walledLevel } from "./scripts";

const started = (setup) => mockGame({ seed: 3, ...setup }).press("action");
const later = (game, ms) => (game.wait(ms), game);
const stored = (text) => mockGame({ store: Object.assign(new MockStore(), { text }) });
const RECORDS = "[1,[0,3],[[412,1268,null,396,140,152,31],[1240],[388,120]]]";
const ONE_BITE = packLevels([walledLevel({ goal: 1, prizesAt: [12] })]);

/** A well-played game, at a moment when the bonus creature is out. */
function grown(setup) {
  const game = started(setup);
  return game.playWell(() => game.status().length < 30 || bonusCountOf(game) !== 4);
}

/** Every screen of the game, as the way to reach it. */
export const SCENES = {
  title: () => later(stored(RECORDS), 5200),
  "title-pixl": () => later(mockGame({ board: "pixl" }), 1500),
  "title-save-too-new": () => stored("[99]"),
  menu: () => mockGame().press("up", "down", "down"),
  "menu-blockade-pixl": () => mockGame({ board: "pixl", mode: "blockade-1p", arena: 2 }).press("up"),
  "menu-campaign": () =>
    mockGame({ mode: "campaign", level: 12 }).press("up", "down", "down", "down", "down"),
  "menu-sound": () => mockGame({ board: "pixl", maze: 6 }).press("up", "up", "up"),
  "menu-new-save": () => stored("[99]").press("up", "up", "action"),
  records: () => stored(RECORDS).press("up", "up", "action"),
  "records-2": () => stored(RECORDS).press("up", "up", "action", "down", "down"),
  ready: () => started({ maze: 3 }),
  medal: () => ((game) => game.playWell(() => !game.parts.score.notice))(started({ speed: 9 })),
  "medal-won": () => later(SCENES.medal().until("over"), 1100),
  rush: () => ((game) => game.playWell(() => game.status().score < 8).step(2))(started({ mode: "rush" })),
  "rush-time-up": () => later(started({ mode: "rush", maze: 2 }).until("over"), 1100),
  play: () => grown(),
  maze: () => started({ maze: 5 }).step(8).press("down").step(2),
  pause: () => grown().press("action"),
  "pause-quit": () => started({ board: "pixl" }).step(5).press("action", "right"),
  ahead: () => grown({ store: Object.assign(new MockStore(), { text: "[1,[0,3],[[40]]]" }) }),
  crash: () => later(grown().until("over"), 200),
  "over-no-record": () => later(stored(RECORDS).press("action").until("over"), 1100),
  over: () => later(grown().until("over"), 1100),
  won: () => later(started({ mode: "demo" }).until("won"), 1100),
  campaign: () => started({ mode: "campaign", level: 8 }).step(6),
  "campaign-next-life": () => started({ mode: "campaign", level: 4 }).press("up").until("pause"),
  "campaign-clear": () =>
    later(started({ mode: "campaign", campaign: `${ONE_BITE}~${ONE_BITE}` }).until("between"), 700),
  "campaign-end": () => later(started({ mode: "campaign", campaign: ONE_BITE }).until("won"), 1100),
  blockade: () => playFor(mockGame({ seed: 3, mode: "blockade-1p", arena: 3, skill: 3 }), 34),
  "blockade-ready": () => started({ mode: "blockade-2p" }),
  "blockade-ready-pixl": () => started({ mode: "blockade-2p", board: "pixl", arena: 4 }),
  "blockade-draw": () => started({ mode: "blockade-2p" }).press("action").until("between"),
  demo: () => started({ mode: "demo" }).step(3000),
};
