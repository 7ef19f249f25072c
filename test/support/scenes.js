import { packLevels } from "../../targets/formats/level-pack";
import { follow, playing, solutionOf } from "../adventure/player";
import { mockGame } from "./mock-game";
import { MockStore } from "../../hal/mock/store";
import { bonusCountOf, playFor, walledLevel } from "./scripts";

const started = (setup) => mockGame({ seed: 3, ...setup }).press("action");
const later = (game, ms) => (game.wait(ms), game);
const stored = (text, setup) => mockGame({ ...setup, store: Object.assign(new MockStore(), { text }) });
const RECORDS = "[1,[0,3],[[412,1268,null,396,140,152,31],[1240],[388,120]]]";
const STARS = "[3,[5,3,0,0,0,0,0,0,0,13,15],[[],[],[],[],[],[3,3,2,3,1,3,3,2,0,1,3,2,3,1]]]";
const ONE_BITE = packLevels([walledLevel({ goal: 1, prizesAt: [12] })]);

/** A well-played game, at a moment when the bonus creature is out. */
function grown(setup) {
  const game = started(setup);
  return game.playWell(() => game.status().length < 30 || bonusCountOf(game) !== 4);
}

/** Every screen of the game, as the way to reach it. Each takes more of a set-up, such as the display's size. */
export const SCENES = {
  title: (more) => later(stored(RECORDS, more), 5200),
  "title-pixl": (more) => later(mockGame({ ...more, board: "pixl" }), 1500),
  "title-save-too-new": (more) => stored("[99]", more),
  menu: (more) => mockGame(more).press("up", "down", "down"),
  "menu-blockade-pixl": (more) =>
    mockGame({ ...more, board: "pixl", isAsSold: true, mode: "blockade-1p", arena: 2 }).press("up"),
  "menu-campaign": (more) =>
    mockGame({ ...more, mode: "campaign", level: 12 }).press("up", "down", "down", "down", "down"),
  "menu-sound": (more) => mockGame({ ...more, board: "pixl", maze: 6 }).press("up", "up", "up"),
  "menu-new-save": (more) => stored("[99]", more).press("up", "up", "action"),
  records: (more) => stored(RECORDS, more).press("up", "up", "action"),
  "records-2": (more) => stored(RECORDS, more).press("up", "up", "action", "down", "down"),
  ready: (more) => started({ ...more, maze: 3 }),
  medal: (more) => ((game) => game.playWell(() => !game.parts.score.notice))(started({ ...more, speed: 9 })),
  "medal-won": (more) => later(SCENES.medal(more).until("over"), 1100),
  rush: (more) =>
    ((game) => game.playWell(() => game.status().score < 8).step(2))(started({ ...more, mode: "rush" })),
  "rush-time-up": (more) => later(started({ ...more, mode: "rush", maze: 2 }).until("over"), 1100),
  play: (more) => grown(more),
  maze: (more) =>
    started({ ...more, maze: 5 })
      .step(8)
      .press("down")
      .step(2),
  pause: (more) => grown(more).press("action"),
  "pause-quit": (more) =>
    started({ ...more, board: "pixl" })
      .step(5)
      .press("action", "right"),
  ahead: (more) => grown({ ...more, store: Object.assign(new MockStore(), { text: "[1,[0,3],[[40]]]" }) }),
  crash: (more) => later(grown(more).until("over"), 200),
  "over-no-record": (more) => later(stored(RECORDS, more).press("action").until("over"), 1100),
  over: (more) => later(grown(more).until("over"), 1100),
  won: (more) => later(started({ ...more, mode: "demo" }).until("won"), 1100),
  campaign: (more) => started({ ...more, mode: "campaign", level: 8 }).step(6),
  "campaign-next-life": (more) =>
    started({ ...more, mode: "campaign", level: 4 })
      .press("up")
      .until("pause"),
  "campaign-clear": (more) =>
    later(started({ ...more, mode: "campaign", campaign: `${ONE_BITE}~${ONE_BITE}` }).until("between"), 700),
  "campaign-end": (more) =>
    later(started({ ...more, mode: "campaign", campaign: ONE_BITE }).until("won"), 1100),
  blockade: (more) => playFor(mockGame({ ...more, seed: 3, mode: "blockade-1p", arena: 3, skill: 3 }), 34),
  "blockade-ready": (more) => started({ ...more, mode: "blockade-2p" }),
  "blockade-ready-pixl": (more) => started({ ...more, mode: "blockade-2p", board: "pixl", arena: 4 }),
  "blockade-draw": (more) =>
    started({ ...more, mode: "blockade-2p" })
      .press("action")
      .until("between"),
  "adventure-map": (more) => stored(STARS, more).press("action"),
  "adventure-help": (more) => mockGame({ ...more, mode: "adventure" }).press("action", "action", "action"),
  "adventure-ready": (more) => playing(22, more).until("ready"),
  adventure: (more) => follow(playing(24, more), solutionOf(23), 45),
  demo: (more) => started({ ...more, mode: "demo" }).step(3000),
};
