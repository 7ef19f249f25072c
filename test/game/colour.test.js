import { describe, expect, test } from "vitest";
import { MockStore } from "../../hal/mock/store";
import { COLUMNS } from "../../src/engine/grid";
import { Look, Thing } from "../../src/engine/things";
import { Tile } from "../../src/engine/tiles";
import { Frame } from "../../src/views/colour/frames";
import { layoutOf } from "../../src/views/colour/layout";
import { NIGHT } from "../../src/views/colour/theme";
import { ICON_FRAMES, LARGE_FONT } from "../../src/views/colour/type.baked";
import { Sign } from "../../src/views/signs";
import { MODES } from "../../targets/edition/modes";
import { neighbour } from "../../targets/formats/level";
import { safeRuns } from "../../targets/compiler/syntax/pretokenised";
import { playing } from "../adventure/player";
import { assertSameColours, BAR_DELAY, onPanel, PANELS } from "../support/colour";
import { mockGame } from "../support/mock-game";
import { SCENES } from "../support/scenes";
import { seeded } from "../support/seeded";

const QUICK_SCENES = Object.keys(SCENES).filter((name) => !["won", "demo"].includes(name));

/** What a window costs on the bus beside its pixels: three commands and two ranges. */
const WINDOW_BYTES = 11;

const NO_RECORDS = { heading: "", names: [], bests: "", awards: "", nexts: "" };
const UNUSED_COLOUR = 0xf81f;

/** Holds the glass, which has been changed a little at a time, to a picture painted from nothing. */
function checkRepaint(game) {
  const { view, navigator, score } = game.settle().parts;
  const { pixels, width } = game.display;
  // A repaint starts the title's meal anew, and in play the bar may be a step behind the score.
  if (game.status().screen === "title" || score.shown < score.points) return;
  const before = pixels.slice();
  if (game.status().screen === "records") view.title.draw("", "", "");
  else view.records.draw(NO_RECORDS);
  pixels.fill(UNUSED_COLOUR);
  navigator.repaint();
  assertSameColours(before, pixels, `the ${game.status().screen} screen is not a whole repaint`, width);
}

/** Throws if `work` gives a pixel one new colour and then another. */
function withoutFlicker({ display }, work) {
  const { pixels, width, shown } = display;
  const [before, seen] = [pixels.slice(), pixels.slice()];
  shown.push = ([left, top, across, down]) => {
    for (let y = top; y < top + down; y++) {
      for (let at = y * width + left; at < y * width + left + across; at++) {
        if (seen[at] !== before[at] && seen[at] !== pixels[at])
          throw new Error(`(${at % width}, ${y}) flickers`);
        seen[at] = pixels[at];
      }
    }
  };
  work();
  delete shown.push;
}

/** The words that a repaint cuts off, or writes over other words. */
function spoiltWords(game) {
  const { display, parts } = game;
  const spoilt = [];
  const isInside = (shape, { x, y, width, height }) =>
    shape.x >= x &&
    shape.y >= y &&
    shape.x + shape.width <= x + width &&
    shape.y + shape.height <= y + height;
  parts.view.records.draw(NO_RECORDS);
  display.paint = (box, _ground, shapes) => {
    const words = shapes.filter(({ font }) => font).sort((a, b) => a.x - b.x);
    const overlaps = (shape, at) => at > 0 && words[at - 1].x + words[at - 1].width > shape.x;
    spoilt.push(
      ...words.filter((shape, at) => !isInside(shape, box) || overlaps(shape, at)).map(({ text }) => text),
    );
  };
  parts.navigator.repaint();
  return spoilt;
}

describe.each(PANELS)("at $size", (panel) => {
  test.each(QUICK_SCENES)("the %s screen is whole, and has room for its words", (name) => {
    const game = SCENES[name](onPanel(panel));
    game.wait(BAR_DELAY);
    checkRepaint(game);
    expect(spoiltWords(game)).toEqual([]);
  });

  test("a monkey leaves no wrong pixel, and no press makes one flicker", () => {
    const dice = seeded(panel.size.length + Number(panel.size.slice(4)));
    const screens = new Set();
    for (const mode of MODES) {
      const game = mockGame({ ...onPanel(panel), seed: 1, mode, maze: 1 + dice.below(7), speed: 1 });
      for (let beat = 0; beat < 30; beat++) {
        const button = dice.pick(["up", "down", "left", "right", "action", "action"]);
        withoutFlicker(game, () => game.press(button).settle());
        game.wait(dice.below(2000));
        const { steps } = game.status();
        game.wait(BAR_DELAY);
        if (game.status().steps === steps) checkRepaint(game);
        screens.add(game.status().screen);
      }
    }
    expect([...screens]).toEqual(expect.arrayContaining(["menu", "play", "pause", "over"]));
  });

  test.each([
    ["classic", 1],
    ["classic", 2],
    ["blockade-1p", 1],
  ])("no step of %s on level %i sends more than 700 bytes, or leaves a wrong pixel", (mode, maze) => {
    const dice = seeded(maze);
    const game = mockGame({ ...onPanel(panel), seed: 3, mode, maze }).press("action");
    const { shown } = game.display;
    const bytes = [];
    const step = () => {
      game.wait(BAR_DELAY);
      shown.length = 0;
      const { empty } = game.parts.field;
      const { score } = game.status();
      game.step();
      // A step in which the bonus creature comes or goes sends its cell as well.
      const hasCreatureMoved =
        mode === "classic" && game.parts.field.empty !== empty && game.status().score === score;
      if (game.status().screen !== "play" || hasCreatureMoved) return;
      bytes.push(shown.reduce((sum, [, , width, height]) => sum + WINDOW_BYTES + 2 * width * height, 0));
      game.wait(BAR_DELAY);
      if (bytes.length % 16 === 0) checkRepaint(game);
    };
    game.step();
    while (game.status().screen === "play" && bytes.length < 300) {
      if (mode === "classic") steerToFood(game, maze === 2, dice);
      step();
    }
    expect(bytes.length).toBeGreaterThan(8);
    expect(Math.max(...bytes)).toBeLessThanOrEqual(700);
  });

  test("the bar sends only the digits that have changed", () => {
    const game = mockGame({ ...onPanel(panel), seed: 1 }).press("action");
    const { view, score } = game.parts;
    const { pixels, shown, width } = game.display;
    const { type, barScale } = layoutOf(game.display);
    const show = (points, count) => {
      shown.length = 0;
      score.points = score.shown = points;
      view.bar.showCountdown(0, count);
      game.wait(BAR_DELAY);
      return shown.map(([, , across]) => Math.ceil(across / type.width));
    };
    show(120, 5);
    expect(show(124, 4)).toEqual([barScale, 1]);

    // More digits, fewer, and too many for large ones.
    for (const points of [1000, 8, 12345678, 99]) {
      show(points, 0);
      const inParts = pixels.slice();
      view.records.draw(NO_RECORDS);
      game.parts.navigator.repaint();
      const barPixels = width * layoutOf(game.display).field.top;
      assertSameColours(inParts.slice(0, barPixels), pixels.slice(0, barPixels), `${points} points`, width);
    }
  });

  test("a portal's move from the end of a row to the start of the next shows both cells", () => {
    const game = playing(1, onPanel(panel));
    const { view, looks } = game.parts;
    const [rowEnd, nextRow] = [2 * COLUMNS - 1, 2 * COLUMNS];
    for (const [from, to] of [
      [rowEnd, nextRow],
      [nextRow, rowEnd],
    ]) {
      looks[from] = Look.Tile + Tile.Empty;
      looks[to] = Look.Head;
      view.adventure.showMove(from, to);
      checkRepaint(game);
    }
  });

  test("a tap finds the row of the menu that is lit there", () => {
    const game = mockGame({ ...onPanel(panel), mode: "blockade-1p" }).press("up");
    const { pixels, width, height } = game.display;
    for (let row = 0; row < 7; row++, game.press("down")) {
      const lit = Array.from({ length: height }, (_, y) => y).filter(
        (y) => pixels[y * width] === NIGHT.accent,
      );
      expect(new Set(lit.map((y) => game.parts.view.menu.rowAt(0, y)))).toEqual(new Set([row]));
    }
    expect(game.parts.view.menu.rowAt(0, height - 1)).toBeLessThan(0);
  });
});

/** By the shortest way, which on a field that wraps may cross an edge. It turns aside from what is in its way. */
function steerToFood(game, wraps, dice) {
  const { snake, field } = game.parts;
  const apart = (a, b, size) => (wraps ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b));
  const cost = (way) => {
    const cell = neighbour(snake.head, way);
    const distance = apart(cell % 32, snake.food % 32, 32) + apart(cell >> 5, snake.food >> 5, 14);
    return (field.tiles[cell] % 2) * 100 + distance + dice.below(2);
  };
  const ways = [0, 1, 3].map((turn) => (snake.heading() + turn) & 3).map((way) => [way, cost(way)]);
  const [[way]] = ways.sort((a, b) => a[1] - b[1]);
  if (way !== snake.heading()) game.steer(way);
}

describe.each(PANELS.filter(({ size }) => /x(80|135)|^320/.test(size)))("the art for $size", (panel) => {
  const [width, height] = onPanel(panel).size;
  const { cells, type } = layoutOf({ width, height });

  /** Which pixels of a frame are neither clear nor black. */
  const outline = (sheet, area, frame) =>
    sheet
      .substr(frame * area, area)
      .replace(/[^.k]/g, "#")
      .replaceAll("k", ".");
  const differences = (one, other) => [...one].filter((pixel, at) => pixel !== other[at]).length;

  function fewestDifferences(outlines) {
    const all = outlines.flatMap((one, at) => outlines.slice(0, at).map((other) => differences(one, other)));
    return Math.min(...all);
  }

  test("tells all that lies on the field apart by shape alone", () => {
    const things = Array.from(
      { length: Thing.HazardDown - Thing.PortalA + 1 },
      (_, at) => Thing.PortalA + at,
    );
    const frames = [Tile.Wall, Tile.Prize, ...things, Frame.Body, Frame.RivalBody];
    expect(
      fewestDifferences(frames.map((frame) => outline(cells.sheet(), cells.size ** 2, frame))),
    ).toBeGreaterThan(1);
  });

  test("tells the medals apart by shape alone", () => {
    const frames = [Sign.Bronze, Sign.Silver, Sign.Gold].map(
      (sign) => ICON_FRAMES.charCodeAt(sign.charCodeAt(0)) - 1,
    );
    expect(
      fewestDifferences(frames.map((frame) => outline(type.icons(), type.width * type.height, frame))),
    ).toBeGreaterThan(3);
  });
});

test("the large font has no byte that would keep it from staying in flash", () => {
  expect(safeRuns(LARGE_FONT)).toHaveLength(1);
});

describe("between panels", () => {
  const EVERY_DISPLAY = [{}, ...PANELS.map(onPanel)];

  test("a game that is paused on one goes on alike on each", () => {
    const paused = SCENES.pause(onPanel(PANELS[0])).settle();
    const endings = EVERY_DISPLAY.map((display) => {
      const game = mockGame({
        ...display,
        store: Object.assign(new MockStore(), { text: paused.store.text }),
      });
      expect(game.status()).toEqual(paused.status());
      return [game.press("action").until("over").status(), game.store.text];
    });
    expect(endings).toEqual(endings.map(() => endings[0]));
  });
});
