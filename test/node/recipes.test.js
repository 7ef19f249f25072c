import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

// Follows docs/recipes.md in a copy of the project: each block goes to the file that the text before it last named.

const folder = mkdtempSync(join(tmpdir(), "snake-recipes-"));
const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
const commands = [];

function applyDiff(path, diff) {
  const without = (sign) =>
    diff
      .split("\n")
      .filter((line) => line[0] !== sign)
      .map((line) => line.slice(1))
      .join("\n");
  const text = readFileSync(path, "utf8");
  expect(text).toContain(without("+"));
  writeFileSync(path, text.replace(without("+"), without("-")));
}

beforeAll(() => {
  for (const name of ["src", "hal", "targets", "build.mjs", "package.json"])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  let path;
  const steps = /(?:as|in|to) `(\S+\.(?:ts|txt))`|```(\w+)\n([^]*?)```/g;
  for (const [, named, kind, block] of readFileSync("docs/recipes.md", "utf8").matchAll(steps)) {
    if (named) path = join(folder, named);
    else if (kind === "diff") applyDiff(path, block);
    else if (kind === "sh") commands.push(block.slice(block.search(/--\w/)).trim().split(" "));
    else writeFileSync(path, block);
  }
  node("build.mjs", "--command-only");
});

afterAll(() => rmSync(folder, { recursive: true }));

test("the maze's command plays it", () => {
  writeFileSync(
    join(folder, "maze.replay"),
    "seed 1\n10 action\n9000 expect screen over\n9000 expect score 4\n9000 expect head 30 7",
  );
  expect(() => node("dist/cli.js", "run", "maze.replay", ...commands[0])).not.toThrow();
});

test("the mode is in the menu, plays its tune, draws the sprite, and keeps a record", () => {
  expect(commands[1]).toEqual(["--mode", "sprint"]);
  writeFileSync(
    join(folder, "play.js"),
    `import { chaseFood } from "./test/support/scripts";
     import { mockGame } from "./test/support/mock-game";
     const game = mockGame({ seed: 1 }).press("up", "down", "left", "up", "action");
     const [x, y] = game.status().food;
     const sprite = [0, 1, 2, 3].map((row) => game.display.pixels.slice((8 + 4 * y + row) * 128 + 4 * x).slice(0, 4).join(""));
     chaseFood(game).wait(1100);
     const { screen } = game.status();
     let page;
     game.parts.view.records.draw = (table) => (page = table);
     game.press("up", "up", "action");
     console.log(JSON.stringify({ sprite, screen, page, tunes: game.sound.played }));`,
  );
  cpSync("test", join(folder, "test"), { recursive: true });
  expect(JSON.parse(node("build.mjs", "--script", "play.js"))).toMatchObject({
    sprite: ["0110", "1001", "1001", "0110"],
    screen: "won",
    page: { heading: "[ SPRINT", names: ["THREE PRIZES"], bests: "12\n" },
    tunes: expect.arrayContaining(["MQTY"]),
  });
  writeFileSync(join(folder, "mode.replay"), "snake-replay 3\n10 action\n20 expect screen play");
  expect(node("dist/cli.js", "run", "mode.replay", ...commands[1])).toContain(".#..#.");
});
