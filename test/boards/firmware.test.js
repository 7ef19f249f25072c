import { describe, expect, test } from "vitest";
import { rtcMuxOf } from "../../hal/espruino/esp32-wake-pin";
import { BOARDS } from "../../targets/boards";
import { bundleFor, configOf, handheldFor } from "../support/handheld";
import { THOROUGH } from "../support/needs";

// A bundle takes seconds to build, so two of them hold every choice.
const FITTED = { board: "esp32c3", controls: "joystick", power: "battery", polarity: "3v3", radios: "on" };
const PRESET = {
  board: "heltec-wifi-kit-32",
  controls: "corners",
  "pins.action": 0,
  display: "ssd1309",
  mirror: "yes",
};

/** Starts a game, steers it round a corner, and pauses. */
async function played(settings) {
  const handheld = (await handheldFor({ seed: 1, speed: 1 }, settings)).switchOn();
  for (const button of ["action", "down", "action"]) {
    handheld.press(button);
    handheld.wait(1000);
  }
  expect(handheld.printed).toEqual([]);
  return handheld;
}

test.each([
  [FITTED, { board: "esp32" }],
  [PRESET, { board: "pixl" }],
])("%o plays as %o does", async (settings, like) => {
  const [handheld, plain] = [await played(settings), await played(like)];
  expect(plain.snake.status().screen).toBe("pause");
  expect(handheld.snake.status()).toEqual(plain.snake.status());
  expect(handheld.observe("picture")).toBe(plain.observe("picture"));
});

test.each([
  FITTED,
  { board: "esp32", power: "battery" },
  { board: "esp32s3", power: "battery", "pins.action": 0 },
])("%o sleeps in the dark, and Action wakes it into the paused game, and then works", async (settings) => {
  const handheld = await played(settings);
  const look = () => [
    handheld.observe("picture"),
    ...["screen", "head", "food"].map((what) => handheld.observe(what)),
  ];
  const paused = look();
  handheld.wait(100_000);
  expect([handheld.board.asleep, handheld.board.panel.brightness()]).toEqual([true, 0]);
  handheld.press("action");
  handheld.wait(2000);
  expect([handheld.board.asleep, look()]).toEqual([false, paused]);
  handheld.press("action");
  expect(handheld.observe("screen")).toBe("play");
});

test.skipIf(!THOROUGH)("a bundle holds only what its wiring uses", async () => {
  const marks = async (settings) => {
    const bundle = await bundleFor(configOf(settings));
    const all = ["analogRead", "deepSleep", "input_pulldown", "stopAP", "digitalRead", "getBattery"];
    return all.filter((mark) => bundle.includes(mark));
  };
  expect(await marks({})).toEqual(["stopAP", "digitalRead"]);
  expect(await marks(FITTED)).toEqual(["analogRead", "deepSleep", "input_pulldown", "digitalRead"]);
  expect(await marks({ board: "pixl" })).toEqual(["digitalRead", "getBattery"]);
});

test("a C3 is never left to nap for more than 20 ms", async () => {
  const { timers } = (await handheldFor({ board: "esp32c3" })).switchOn().board;
  while (timers.now < 100_000) expect(timers.runNext(timers.now + 20)).toBe(true);
});

describe("the radios", () => {
  const state = ({ board: { radios } }) => [radios.accessPoint, radios.advertising, radios.consoleForced];

  test("give nobody the console, and are off two seconds after each boot, with the program kept", async () => {
    const handheld = await handheldFor();
    for (let boots = 0; boots < 2; boots++) {
      expect(state(handheld.switchOn())).toEqual([true, true, true]);
      handheld.wait(2000);
      expect(state(handheld)).toEqual([false, false, true]);
    }
  });

  test("that were disabled for good do not trouble the game", async () => {
    const handheld = await handheldFor();
    Object.assign(handheld.board.radios.enabled, { wifi: false, bluetooth: false });
    handheld.switchOn().wait(2000);
    expect([handheld.snake.status().screen, handheld.printed]).toEqual(["title", []]);
  });

  test("are left alone if the config keeps them", async () => {
    const handheld = (await handheldFor({}, FITTED)).switchOn();
    handheld.wait(2000);
    expect(state(handheld)).toEqual([true, true, false]);
  });
});

test("every pin that may wake an ESP32 or an S3 has a bit of its own that takes it back", () => {
  for (const { espruinoName, wakePins } of [BOARDS.esp32, BOARDS.esp32s3]) {
    const bits = wakePins.map((pin) => rtcMuxOf(espruinoName, pin).join());
    expect(new Set(bits).size).toBe(wakePins.length);
  }
});
