import { describe, expect, test, vi } from "vitest";
import { MockStore } from "../../hal/mock/store";
import { packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "../support/mock-game";
import { walledLevel } from "../support/scripts";

const started = (setup) => mockGame({ seed: 1, ...setup }).press("action");
const storeOf = (text) => Object.assign(new MockStore(), { text });

/** The arguments of the view's next call of that method. */
function told(part, method, act) {
  const spy = vi.spyOn(part, method);
  act();
  return spy.mock.lastCall;
}

describe("a new game", () => {
  test.each(["classic", "campaign", "rush"])("of %s waits 0.6 s, and says so", (mode) => {
    const game = mockGame({ mode });
    expect(told(game.parts.view.bar, "draw", () => game.press("action"))[0]).toBe("READY");
    expect(game.step().now()).toBe(600 + game.parts.score.periodMs);
    game.checkRepaint();
  });

  test("stops waiting at a turn", () => {
    const game = started({ speed: 9 });
    game.wait(100);
    expect([game.press("up").step().now(), game.status().head]).toEqual([160, [6, 6]]);
    game.checkRepaint();
  });

  test("starts at once in the edition of an earlier replay", () => {
    expect(started({ speed: 9, version: 2 }).step().now()).toBeLessThan(62);
  });
});

describe("a medal", () => {
  const playTo = (game, points) => game.playWell(() => game.status().score < points).step(2);
  const banner = (game) =>
    told(game.parts.view.overlay, "drawBanner", () => game.until("over").wait(1100))[0];

  test("is shown in the bar as it is passed, and named at the end", () => {
    const game = started({ speed: 9 });
    expect(playTo(game, 100).parts.session.label()).toBe("WALLED");
    expect(playTo(game, 200).parts.session.label()).toBe("BRONZE a");
    game.checkRepaint();
    expect(banner(game)[1]).toBe("YOU WON BRONZE a");
  });

  test("is not won twice", () => {
    const game = playTo(started({ speed: 9, store: storeOf("[1,[0,8],[[400]]]") }), 200);
    expect([game.parts.session.label(), banner(game)[1]]).toEqual(["WALLED", "BEST 400 a NEXT 450"]);
  });
});

test("every record is on a page under its mode's name, whichever way one leafs", () => {
  const mazes = packLevels([walledLevel({ name: "Mine", prizesAt: [9] })]);
  const game = mockGame({ mazes, modes: ["classic", "blockade-1p", "demo", "rush"], mode: "demo" }).press(
    "up",
    "up",
  );
  const page = (button) => {
    const [{ heading, names }] = told(game.parts.view.records, "draw", () => game.press(button));
    return `${heading.slice(2)}: ${names[0]} and ${names.length - 1}`;
  };
  const pages = [
    "RUSH: WALLED and 6",
    "RUSH: MINE and 0",
    "CLASSIC: WALLED and 6",
    "CLASSIC: MINE and 0",
    "BLOCKADE 1P: EASY and 2",
  ];
  expect(["action", "down", "down", "down", "down"].map(page)).toEqual(pages);
  expect(page("down")).toBe(pages[0]);
  expect(pages.map(() => page("up"))).toEqual(pages.toReversed());
});

describe.each([
  ["esp32", "left"],
  ["pixl", "right"],
])("between rounds on the %s", (board, back) => {
  const between = () =>
    started({ board, mode: "blockade-2p" }).press("action").until("between").until("pause");

  test("no number of presses of one turn key quits the match", () => {
    for (const button of ["up", "down", "right", back]) {
      const game = between().press(...Array(12).fill(button));
      expect(game.status().screen).toBe("pause");
    }
  });

  test("the presses that the screen asks for do", () => {
    expect(between().press(back, back, back, "down").status().screen).toBe("title");
  });
});
