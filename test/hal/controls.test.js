import { describe, expect, test } from "vitest";
import { Button, HOLD_MS, Layout } from "../../hal/buttons";
import { MockButtons } from "../../hal/mock/buttons";
import { MockPower } from "../../hal/mock/power";
import { Timers } from "../../hal/virtual/timers";
import { BOARDS } from "../../targets/boards";
import { link } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { controlsOn, running } from "../support/controls";
import { configOf } from "../support/handheld";

const BUTTON = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  action: Button.Action,
  "rival-left": Button.RivalLeft,
  "rival-right": Button.RivalRight,
  finger: Button.Finger,
};
const NAMES = {
  [Layout.Pad]: ["up", "down", "left", "right", "action"],
  [Layout.PadAndRival]: ["up", "down", "left", "right", "action", "rival-left", "rival-right"],
  [Layout.Corners]: ["up", "down", "right", "action"],
  [Layout.TwoButtons]: ["left", "right"],
  [Layout.Touch]: ["finger", "action"],
  [Layout.Drag]: ["finger", "action"],
};
const OWN_LAYOUTS = {
  pixl: Layout.Corners,
  "t-display": Layout.TwoButtons,
  banglejs2: Layout.Drag,
  cyd: Layout.Touch,
  "cyd-2usb": Layout.Touch,
};
const RIVAL = { "pins.rivalLeft": 4, "pins.rivalRight": 13 };

const onMocks = (layout) => () => {
  const timers = new Timers();
  const [buttons, power] = [new MockButtons(layout, timers), new MockPower(layout === Layout.Corners)];
  const [presses, later] = [[], []];
  buttons.listen(
    (button) => presses.push(button),
    (button) => later.push(`release ${button}`),
    (button) => later.push(`hold ${button}`),
  );
  return {
    buttons,
    power,
    presses: () => presses,
    press: (name) => buttons.press(BUTTON[name]),
    hold: (name) => buttons.hold(BUTTON[name]),
    release: (name) => buttons.release(BUTTON[name]),
    touch: (x, y) => buttons.touch(x, y),
    later: () => [...later],
    wait: (ms) => timers.runUntil(timers.now + ms),
    isLit: () => power.lit,
    drain: () => (power.low = power.hasBacklight || layout === Layout.Drag),
  };
};

const onVirtual = (settings) => async () => {
  const handheld = await controlsOn(settings);
  const { buttons, power } = handheld.board.globals;
  return Object.assign(handheld, {
    buttons,
    power,
    isLit: () => handheld.board.backlit,
    drain: () => (handheld.board.charge = 5),
  });
};

const real = (settings, layout) => [JSON.stringify(settings), onVirtual(settings), layout];

describe.each([
  ...Object.keys(NAMES)
    .map(Number)
    .map((each) => [`mock ${each}`, onMocks(each), each]),
  ...Object.keys(BOARDS).map((board) => real({ board }, OWN_LAYOUTS[board] ?? Layout.Pad)),
  real(RIVAL, Layout.PadAndRival),
  real({ polarity: "3v3" }, Layout.Pad),
  real({ polarity: "3v3", resistors: "external" }, Layout.Pad),
  real({ resistors: "external", "pins.up": 34 }, Layout.Pad),
  real({ controls: "corners" }, Layout.Corners),
  real({ controls: "two-buttons", polarity: "3v3" }, Layout.TwoButtons),
  real({ board: "t-display", rotation: 180 }, Layout.TwoButtons),
  real({ board: "t-display", controls: "pad" }, Layout.Pad),
  real({ board: "pico", controls: "touch", display: "st7789", rotation: 90, swapAxes: true }, Layout.Touch),
  real({ controls: "touch", rotation: 180, invertX: true }, Layout.Touch),
  real({ controls: "joystick" }, Layout.Pad),
  real({ controls: "joystick", swapAxes: true, invertX: true, ...RIVAL }, Layout.PadAndRival),
  real({ board: "esp32c3", controls: "joystick", invertY: true }, Layout.Pad),
  real({ "pins.action": 0 }, Layout.Pad),
  real({ board: "esp32c3", "pins.action": 9 }, Layout.Pad),
  real({ board: "esp32s3", "pins.action": 0 }, Layout.Pad),
])("the contracts of buttons and power, on %s", (_, create, layout) => {
  test("each press is reported once and in order, from the first moment, and nothing else is", async () => {
    const { buttons, press, presses, wait } = await create();
    const names = NAMES[layout].flatMap((name) => [name, name]);
    names.forEach(press);
    wait(5000);
    expect([buttons.layout, presses()]).toEqual([layout, names.map((name) => BUTTON[name])]);
  });

  test("a short press has one release, and no hold", async () => {
    const { press, later, wait } = await create();
    for (const name of NAMES[layout]) {
      [name, name].forEach(press);
      wait(2 * HOLD_MS);
    }
    expect(later()).toEqual(NAMES[layout].flatMap((name) => Array(2).fill(`release ${BUTTON[name]}`)));
  });

  test("a long press is reported as it begins, held once and on time, and then released", async () => {
    const { hold, release, presses, later, wait } = await create();
    for (const [index, name] of NAMES[layout].entries()) {
      const since = () => later().slice(2 * index);
      hold(name);
      wait(HOLD_MS - 1);
      expect([presses().slice(index), since()]).toEqual([[BUTTON[name]], []]);
      // A stick is polled.
      wait(25);
      expect(since()).toEqual([`hold ${BUTTON[name]}`]);
      wait(5000);
      release(name);
      wait(50);
      expect(since()).toEqual([`hold ${BUTTON[name]}`, `release ${BUTTON[name]}`]);
    }
  });

  if (layout === Layout.Touch)
    test("a finger is placed to within 6 pixels, uncalibrated, as it lands and moves", async () => {
      const { buttons, touch, presses, wait } = await create();
      const { finger } = buttons;
      let moves = 0;
      finger.onMove(() => moves++);
      for (const [index, [x, y]] of [
        [0, 0],
        [239, 0],
        [239, 239],
        [0, 239],
        [60, 150],
      ].entries()) {
        const before = moves;
        touch(x, y);
        expect(presses()).toEqual([Button.Finger]);
        if (index) wait(15);
        expect(Math.max(Math.abs(finger.x - x), Math.abs(finger.y - y))).toBeLessThanOrEqual(6);
        expect(moves > before).toBe(index > 0);
      }
    });

  test("off a battery, sleep returns and the buttons work on", async () => {
    const { power, press, presses, wait } = await create();
    power.sleep();
    wait(1000);
    press(NAMES[layout].at(-1));
    expect(presses()).toEqual([BUTTON[NAMES[layout].at(-1)]]);
  });

  test("a board with a backlight switches it, and tells when its cell is low", async () => {
    const { power, isLit, drain } = await create();
    const hasCell = power.hasBacklight || layout === Layout.Drag;
    const seen = [isLit(), power.isLow()];
    power.backlight(true);
    drain();
    seen.push(isLit(), power.isLow());
    power.backlight(false);
    expect([...seen, isLit()]).toEqual([false, false, power.hasBacklight, hasCell, false]);
  });
});

describe.each([
  {},
  { polarity: "3v3" },
  { "pins.action": 0 },
  { controls: "joystick" },
  { board: "esp32c3" },
  { board: "esp32s3", "pins.action": 0 },
])("on a battery, %o", (settings) => {
  async function asleep() {
    const handheld = await controlsOn({ power: "battery", ...settings });
    handheld.board.globals.setTimeout(handheld.board.globals.power.sleep, 100);
    handheld.wait(60_000);
    return handheld;
  }

  test("it sleeps with no timer running, and only Action wakes it", async () => {
    const handheld = await asleep();
    expect(handheld.board.timers.pending).toBe(0);
    handheld.press("up");
    handheld.wait(500);
    expect([handheld.board.asleep, handheld.presses()]).toEqual([true, []]);
    handheld.press("action");
    handheld.wait(500);
    expect([handheld.board.asleep, handheld.presses()]).toEqual([false, []]);
    ["up", "action"].forEach(handheld.press);
    handheld.wait(500);
    expect(handheld.presses()).toEqual([Button.Up, Button.Action]);
  });

  test("the waking press is no press, though it is held through the boot and bounces as it ends", async () => {
    const handheld = await asleep();
    handheld.hold("action");
    handheld.wait(2000);
    for (const move of ["release", "hold", "release"]) {
      handheld[move]("action");
      handheld.wait(2);
    }
    expect([handheld.board.asleep, handheld.presses()]).toEqual([false, []]);
  });
});

test.each(["ground", "3v3"])(
  "doctor's program, run from the console, reads switches to %s",
  async (polarity) => {
    const handheld = running(";", { polarity });
    const { board } = handheld;
    const printed = [];
    board.globals.snakePressed = (button) => printed.push(button);
    nodeRealm(board.globals)(
      await link("targets/tools/doctor-kit.ts", { WIRING: configOf({ polarity }).wiring }),
    );
    handheld.wait(100);
    expect(board.globals.digitalRead(27)).toBe(polarity === "3v3" ? 0 : 1);
    handheld.press("action");
    expect(printed).toEqual([Button.Action]);
  },
);

test.each([
  ["ssd1306", 1],
  ["sh1106", 0],
])("doctor's pattern on an %s has %i bars at the left, and no noise", async (display, bars) => {
  // Built for one chip and shown on both, as it is when the config is wrong.
  const program = await link("targets/tools/doctor-kit.ts", { WIRING: configOf().wiring });
  const pixels = running(program, { display }).board.panel.pixels();
  const column = (x) => pixels.filter((_, at) => at % 128 === x && at > 128 && at < 63 * 128);
  expect(column(0).every((lit) => lit === bars)).toBe(true);
  expect([column(127).includes(1), pixels.includes(1)]).toEqual([false, true]);
});

test.each([0, 180])(
  "on a battery, a T-Display turned by %i is woken by its right button, which does no more",
  async (rotation) => {
    const handheld = await controlsOn({ board: "t-display", power: "battery", rotation });
    handheld.board.globals.setTimeout(handheld.board.globals.power.sleep, 100);
    const asleepAfter = (move, button) => (
      handheld[move](button),
      handheld.wait(1000),
      handheld.board.asleep
    );
    handheld.wait(1000);
    expect([
      asleepAfter("press", "left"),
      asleepAfter("hold", "right"),
      asleepAfter("release", "right"),
    ]).toEqual([true, false, false]);
    expect([handheld.presses(), handheld.later()]).toEqual([[], []]);
  },
);
