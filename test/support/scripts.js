import { Layout } from "../../hal/buttons";
import { Tile } from "../../src/engine/tiles";
import { neighbour } from "../../targets/formats/level";
import { nameOfMode } from "../../targets/edition/modes";
import { packLevels } from "../../targets/formats/level-pack";
import { solutionOf, stepAlong } from "../adventure/player";
import { mockGame } from "./mock-game";
import { seeded } from "./seeded";

/** The walled field, with prizes on some cells of the start's row. */
export function walledLevel({ prizesAt = [], ...rest }) {
  const tiles = Uint8Array.from(
    { length: 448 },
    (_, cell) => +(cell < 32 || cell >= 416 || cell % 32 === 0 || cell % 32 === 31),
  );
  for (const x of prizesAt) tiles[7 * 32 + x] = 2;
  return { name: "Test", goal: 10, head: 7 * 32 + 6, heading: 0, tiles, ...rest };
}

/** One walled level with a goal that lets the snake grow long. */
export const LONG_CAMPAIGN = packLevels([walledLevel({ name: "Long", goal: 357 })]);

/** Takes the shortest way to each prize, by the buttons, while `goOn()` and the game do. */
export function chaseFood(game, goOn = () => true) {
  const { snake, field } = game.parts;
  const isOpen = (cell) => field.tiles[cell] === Tile.Empty || field.tiles[cell] === Tile.Prize;
  while (game.status().screen === "play" && goOn()) {
    const firstWays = new Map([[snake.head, undefined]]);
    for (const [cell, first] of firstWays) {
      for (const way of [0, 1, 2, 3]) {
        const next = neighbour(cell, way);
        if (isOpen(next) && !firstWays.has(next)) firstWays.set(next, first ?? way);
      }
    }
    const cells = [...firstWays.keys()];
    const way = firstWays.get(cells.find((cell) => field.tiles[cell] === Tile.Prize) ?? cells.at(-1));
    if (way !== undefined && way !== snake.heading()) game.steer(way);
    game.step();
    game.display.shown.length = 0;
  }
  return game;
}

/** Where Blockade's riders are, and which way they face. */
export const ridersOf = ({ parts: { trails } }) =>
  [trails.one, trails.two].map(({ head, link }) => ({ head, heading: link & 3 }));

export const modeOf = ({ parts: { session } }) => nameOfMode(session.mode?.id ?? 0);

export const bonusCountOf = ({ parts: { session } }) => session.game.rules.save()[7];

/** By player, the buttons that turn left and right when two play. */
const DUEL_BUTTONS = {
  pad: [
    ["left", "up"],
    ["down", "right"],
  ],
  corners: [
    ["up", "down"],
    ["action", "right"],
  ],
};

/** Steers a rider for one step, never into what it can see; with `calm`, mostly straight on. */
export function rideSafely(game, dice, player, calm) {
  const { head, heading } = ridersOf(game)[player];
  const open = [heading, (heading + 1) & 3, (heading + 3) & 3].filter(
    (way) => !game.handle.map[head + game.parts.trails.strides[way]],
  );
  const way =
    calm && open[0] === heading && dice.below(8) ? heading : open.length ? dice.pick(open) : heading;
  if (way === heading) return;
  if (modeOf(game) === "blockade-1p") game.steer(way, heading);
  else
    game.press(
      DUEL_BUTTONS[game.buttons.layout === Layout.Corners ? "corners" : "pad"][player][
        +(((way - heading) & 3) === 1)
      ],
    );
}

/** Plays a mode for a number of steps in all, through as many lives, rounds and games as that takes. */
export function playFor(game, steps) {
  const dice = seeded(steps);
  for (let left = steps; left > 0;) {
    const { screen } = game.status();
    const name = modeOf(game);
    if (screen === "between" && name !== "adventure") game.until("pause");
    else if (screen !== "play" && screen !== "demo") {
      game.wait(1100);
      game.press("action");
    } else if (name === "adventure") {
      stepAlong(game, solutionOf(game.parts.session.slot));
      left--;
    } else if (screen === "play" && !name.startsWith("blockade")) game.playWell(() => left-- > 0);
    else {
      if (name.startsWith("blockade")) rideSafely(game, dice, 0, true);
      if (name === "blockade-2p") rideSafely(game, dice, 1, true);
      game.step();
      left--;
    }
  }
  return game;
}

/** The presses of `playFor` on a fresh device, and when it ended. */
export function scriptFor(setup, steps) {
  const game = playFor(mockGame(setup), steps);
  return { events: game.events, endsAt: game.now() };
}
