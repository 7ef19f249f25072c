import { Button, Layout } from "../../hal/buttons";
import { createMockBoard } from "../../hal/mock/board";
import { MockColourDisplay } from "../../hal/mock/colour-display";
import { MockDisplay } from "../../hal/mock/display";
import { assertSamePixels } from "../../hal/mock/pixels";
import { BAR_HEIGHT, createLayout } from "../../src/views/mono/layout";
import { createAutopilot } from "../../src/steering/autopilot";
import { ScreenId } from "../../src/screens/navigator";
import { createGame } from "../../src/game";
import { editionOf } from "../../targets/edition/edition";
import { CORE_MODES, MODES } from "../../targets/edition/modes";
import { defaultConfig } from "../../targets/formats/config";
import { firmwareConstants } from "../../targets/node/build/firmware";
import { settingsOf } from "../../targets/simulator/handheld";

const constants = firmwareConstants(defaultConfig("esp32"));

export const BUTTON = {
  right: Button.Right,
  down: Button.Down,
  left: Button.Left,
  up: Button.Up,
  action: Button.Action,
  "rival-left": Button.RivalLeft,
  "rival-right": Button.RivalRight,
};
const ARROWS = ["right", "down", "left", "up"];

function layoutOf({ board, rival, controls }) {
  if (controls) return { "two-buttons": Layout.TwoButtons, touch: Layout.Touch }[controls];
  if (board === "pixl") return Layout.Corners;
  return rival ? Layout.PadAndRival : Layout.Pad;
}

/**
 * The game's source on the mocks. `setup` is a replay's, and `size` and `colour` are the display's. `events` gathers the presses as a
 * replay would have them. A Pixl.js that `isAsSold` has a radio and no buzzer.
 */
export function mockGame({ store, size = [], colour = false, isAsSold = false, ...setup } = {}) {
  const layout = layoutOf(setup);
  const board = createMockBoard(
    layout,
    store,
    colour ? new MockColourDisplay(...size) : new MockDisplay(...size),
  );
  if (isAsSold) board.radio = { isOpen: false };
  const edition = editionOf(setup.modes ?? (setup.version < 3 ? CORE_MODES : MODES), setup.version);
  const own =
    setup.mazes || setup.campaign
      ? firmwareConstants({ ...defaultConfig("esp32"), mazes: setup.mazes }, setup.campaign)
      : constants;
  const made = createGame(
    board,
    { ...edition, isInColour: colour, hasSoundRow: !isAsSold },
    {
      mazes: () => own.MAZES,
      mazeNames: () => own.MAZE_NAMES,
      mazeSlots: () => own.MAZE_SLOTS,
      classicScales: () => own.CLASSIC_SCALES,
      rushScales: () => own.RUSH_SCALES,
      campaign: () => own.CAMPAIGN,
      adventure: () => own.ADVENTURE,
      ownAdventureSlots: () => own.OWN_ADVENTURE_SLOTS,
      arenas: () => constants.ARENAS,
    },
  );
  const { context, navigation } = made.parts;
  const parts = { context, ...context, ...context.world, ...navigation };
  const { handle } = made;
  made.start();
  handle.seed(setup.seed);
  for (const [name, value] of settingsOf(setup)) handle.setting(name, value);
  const { timers } = board.clock;

  const game = {
    ...board,
    parts,
    handle,
    setup,
    events: [],
    status: handle.status,
    now: () => Math.ceil(timers.now),
    wait: (ms) => timers.runUntil(game.now() + ms),
    press(...buttons) {
      for (const button of buttons) {
        game.wait(0);
        game.events.push({ at: game.now(), kind: "press", button });
        board.buttons.press(BUTTON[button]);
      }
      return game;
    },
    /** Runs until the snake has moved `count` times, or the screen changes. */
    step(count = 1) {
      const { navigator, session } = parts;
      const { id } = navigator;
      const steps = () => session.game.rules.status().steps;
      for (let left = count; left > 0 && navigator.id === id; left--) {
        const before = steps();
        while (steps() === before && navigator.id === id && timers.runNext(Infinity));
      }
      return game.settle();
    },
    until(screen) {
      for (let left = 1e6; handle.status().screen !== screen; left--) {
        if (!left || !timers.runNext(Infinity))
          throw new Error(`stuck on ${handle.status().screen}, waiting for ${screen}`);
      }
      return game.settle();
    },
    /** Presses what turns the snake that way, on any layout. */
    steer(direction, heading = parts.snake.heading()) {
      return game.press(
        layout !== Layout.Corners ? ARROWS[direction] : ((direction - heading) & 3) === 1 ? "right" : "up",
      );
    },
    /** Plays by the buttons, as the autopilot would, while `goOn()` and the game do. For the walled maze. */
    playWell(goOn = () => true) {
      const turn = (direction) => game.steer(direction);
      const pilot = createAutopilot(Object.assign(Object.create(parts.snake), { turn }), parts.field);
      while (handle.status().screen === "play" && goOn()) {
        pilot.steer();
        game.step();
        board.display.shown.length = 0;
      }
      return game;
    },
    /** Holds the glass, which has been changed a little at a time, to a picture drawn from nothing. */
    checkRepaint() {
      const { canvas, pixels, width } = game.settle().display;
      // A repaint starts the title's mascot anew.
      if (parts.navigator.id === ScreenId.Title) return;
      parts.view.field.invalidate();
      const { shown, points } = parts.score;
      parts.navigator.screen.draw();
      // In play the bar may be a step behind the score.
      if (parts.navigator.id === ScreenId.Play && shown < points) {
        parts.score.shown = shown;
        canvas.pixels.set(pixels.subarray(0, (createLayout(game.display).top + BAR_HEIGHT) * width));
      }
      assertSamePixels(pixels, canvas.pixels, "the screen is not a whole repaint", width);
    },
    /** Lets the board do what it put off to its next turn, such as a save. */
    settle() {
      parts.navigator.catchUp();
      timers.runPutOff();
      return game;
    },
    powerCut: () =>
      mockGame({
        board: setup.board,
        rival: setup.rival,
        controls: setup.controls,
        seed: setup.seed,
        modes: setup.modes,
        mazes: setup.mazes,
        size,
        colour,
        campaign: setup.campaign,
        store: game.settle().store,
      }),
  };
  return game;
}
