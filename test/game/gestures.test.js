import { expect, test } from "vitest";
import { Button } from "../../hal/buttons";
import { MODES } from "../../targets/edition/modes";
import { mockGame } from "../support/mock-game";
import { seeded } from "../support/seeded";

test.each([{ controls: "two-buttons" }, { controls: "touch", colour: true, size: [160, 80] }])(
  "overlapping taps and holds at random, on %o, break nothing and reach every screen",
  (device) => {
    const dice = seeded(1);
    const screens = new Set();
    for (const mode of MODES) {
      const game = mockGame({ ...device, mode, seed: 1, speed: 9 });
      const { buttons } = game;
      const fitted = [Button.Left, Button.Right, Button.Finger, Button.Action].filter((each) =>
        buttons.has(each),
      );
      for (let moves = 0; moves < 400; moves++) {
        const button = dice.pick(fitted);
        if (dice.below(2)) buttons.release(button);
        else if (button === Button.Finger) buttons.touch(dice.below(160), dice.below(80));
        else buttons.hold(button);
        game.wait(dice.pick([0, 10, 10, 100, 100, 600]));
        screens.add(game.status().screen);
      }
    }
    expect([...screens]).toEqual(
      expect.arrayContaining([
        "title",
        "menu",
        "records",
        "play",
        "demo",
        "pause",
        "between",
        "over",
        "map",
        "ready",
      ]),
    );
  },
);
