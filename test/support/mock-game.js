import { Button, Layout } from "../../hal/buttons";
import { createMockBoard } from "../../hal/mock/board";
import { assertSamePixels } from "../../hal/mock/display";
import { createAutopilot } from "../../src/game/autopilot";
import { createGame } from "../../src/game/game";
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

/** The game's source on the mocks. `setup` is a replay's; `events` gathers the presses as a replay would have them. */
export function mockGame({ store, ...setup } = {}) {
  const layout = setup.board === "pixl" ? Layout.Corners : setup.rival ? Layout.PadAndRival : Layout.Pad;
  const board = createMockBoard(layout, store);
  const { kit, handle, start } = createGame(board, {
    mazes: () => constants.MAZES,
    campaign: () => setup.campaign ?? constants.CAMPAIGN,
    logo: () => constants.LOGO,
  });
  start();
  handle.seed(setup.seed);
  for (const [name, value] of settingsOf(setup)) handle.setting(name, value);
  const { timers } = board.clock;

  const game = {
    ...board,
    kit,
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
      const { body } = kit.snake;
      const { screen } = kit.router;
      for (let left = count; left > 0 && kit.router.screen === screen; left--) {
        const position = body.newest;
        while (body.newest === position && kit.router.screen === screen && timers.runNext(Infinity));
      }
      return game;
    },
    until(screen) {
      for (let left = 1e6; handle.status().screen !== screen; left--) {
        if (!left || !timers.runNext(Infinity))
          throw new Error(`stuck on ${handle.status().screen}, waiting for ${screen}`);
      }
      return game;
    },
    /** Presses what turns the snake that way, on any layout. */
    steer(direction, heading = kit.snake.heading()) {
      return game.press(
        layout !== Layout.Corners ? ARROWS[direction] : ((direction - heading) & 3) === 1 ? "right" : "up",
      );
    },
    /** Plays by the buttons, as the autopilot would, while `goOn()` and the game do. For the walled maze. */
    playWell(goOn = () => true) {
      const aim = (direction) => game.steer(direction);
      const pilot = createAutopilot(Object.assign(Object.create(kit.snake), { aim }), kit.field);
      while (handle.status().screen === "play" && goOn()) {
        pilot.steer();
        game.step();
        board.display.blitted.length = 0;
      }
      return game;
    },
    checkRepaint: () =>
      assertSamePixels(
        board.display.pixels,
        board.display.painted(kit.router.screen.draw),
        "the screen is not a whole repaint",
      ),
    powerCut: () =>
      mockGame({
        board: setup.board,
        rival: setup.rival,
        seed: setup.seed,
        campaign: setup.campaign,
        store: board.store,
      }),
  };
  return game;
}
