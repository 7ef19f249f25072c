import { expect, test } from "vitest";
import { putAway } from "../../targets/simulator/kept-save";
import { ART } from "../../targets/simulator/playback";
import { record } from "../../targets/simulator/recorder";
import { configOf, handheldFor } from "../support/handheld";
import { played } from "../support/replays";

async function recorded(wiring) {
  const handheld = await handheldFor({ seed: 3 }, wiring);
  const text = record(handheld);
  handheld.switchOn();
  for (const button of ["action", "right", "right"]) {
    handheld.wait(400);
    handheld.press(button);
  }
  putAway(handheld);
  return text();
}

test("a recording states its art, holds a pause from outside, and has its picture checked", async () => {
  const text = await recorded();
  expect(text).toMatch(
    new RegExp(`^snake-replay 3\nart ${ART}\nboard esp32\nseed 3\nmodes classic,campaign,.*\nrival no\n`),
  );
  expect(text).toMatch(/1200 pause\n\d+ expect screen pause/);
  expect((await played(text)).playback.remark).toBe("");
  await expect(played(text.replace(/picture .*/, "picture 00000000"))).rejects.toThrow("expected picture");
});

test("a picture in other art is not checked, and all else is", async () => {
  const text = (await recorded()).replace(/art .*/, "art 77").replace(/picture .*/, "picture 00000000");
  expect((await played(text)).playback.remark).toMatch(/^1 picture was not checked: .* art 77/);
  await expect(played(text.replace(/steps .*/, "steps 99"))).rejects.toThrow("expected steps 99");
});

test.each([
  ["corners", "pad"],
  ["pad", "corners"],
])("a recording on %s plays the same for a user whose config has %s", async (controls, own) => {
  const { handheld } = await played(await recorded({ controls }), configOf({ controls: own }));
  expect(handheld.config.wiring.controls).toBe(controls);
});

test("a replay's skill and arena reach the game, which counts from 0", async () => {
  const { snake } = (await played("snake-replay 2\nskill hard\narena 2")).handheld;
  expect([snake.setting("skill"), snake.setting("arena")]).toEqual([2, 1]);
});

test.each([
  [2, undefined],
  [undefined, 2],
])(
  "a Pixl.js's menu plays as recorded with a buzzer on pin %s, for a user with one on %s",
  async (...pins) => {
    const [wiring, own] = pins.map((pin) => (pin ? { "pins.buzzer": pin } : {}));
    const handheld = await handheldFor({ board: "pixl" }, wiring);
    const text = record(handheld);
    handheld.switchOn();
    for (const button of ["up", "down", "down", "down", "down", "action"]) {
      handheld.wait(400);
      handheld.press(button);
    }
    const replayed = (await played(text(), configOf({ board: "pixl", ...own }))).handheld;
    expect(replayed.snake.setting("muted")).toBe(pins[0] ? 1 : 0);
  },
);
