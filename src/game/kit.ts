import type { Board } from "../../hal/board";
import { createField } from "../engine/field";
import { createRandom } from "../engine/random";
import { createSnake } from "../engine/snake";
import { Arena, type Packs } from "../levels/packed";
import { createLettering } from "../render/lettering";
import { createScoreBar } from "../render/score-bar";
import { createSnakeView } from "../render/snake-view";
import { signsOf } from "./controls";
import { createFlow } from "./flow";
import { createMatch } from "./match";
import { createProfile, Setting } from "./profile";
import { createRouter } from "./router";

/** The parts that modes and screens are made from. All of the game's buffers are allocated here, once. */
export function createKit(board: Board, packs: Packs) {
  const display = board.display;
  const random = createRandom();
  const field = createField(Arena.Width, Arena.Height);
  const snake = createSnake(field, random);
  const profile = createProfile(board.store);
  const router = createRouter(display, board.clock);
  const match = createMatch(field, random);

  return {
    display,
    clock: board.clock,
    layout: board.buttons.layout,
    signs: signsOf(board.buttons.layout),
    packs,
    random,
    field,
    snake,
    profile,
    router,
    match,
    flow: createFlow(board.clock, random, profile, router, match),
    view: createSnakeView(display, snake, field),
    bar: createScoreBar(display),
    lettering: createLettering(display),
    play(tune: string) {
      if (!profile.settings[Setting.Muted] && !match.mode.unattended) board.sound.play(tune);
    },
  };
}

export type Kit = ReturnType<typeof createKit>;
