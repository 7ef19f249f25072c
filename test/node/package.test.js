import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { Pixl } from "../pixl/rig/pixl";
import { BOT, BOT_SAYS } from "../support/bot";
import { sandbox } from "../support/command";
import { ESPRUINO, MAY_INSTALL, PIXL, SOCAT } from "../support/needs";
import { playRally, PONG, savedBy } from "../support/pong";
import { LIVE_CONSOLE, serialBoard } from "../support/serial-board";

const sh = async (command, cwd) => (await promisify(execFile)("sh", ["-c", command], { cwd })).stdout;
const stamps = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

test.skipIf(!MAY_INSTALL).each([
  [
    "the tarball",
    async (folder) =>
      join(
        folder,
        (await sh(`npm pack --ignore-scripts --silent --pack-destination ${folder}`))
          .trim()
          .split("\n")
          .pop(),
      ),
  ],
  ["a git URL", async () => `git+file://${process.cwd()}`],
])(
  "installed from %s, the package works, and writes nothing into itself",
  LIVE_CONSOLE,
  async (_, source) => {
    const box = sandbox({ "package.json": '{"type":"module"}' });
    await sh(`npm install --no-audit --no-fund --prefer-offline ${await source(box.folder)}`, box.folder);
    const installed = box.path("node_modules/espruino-snake");
    const before = stamps(installed);
    const snake = (words) =>
      sh(`XDG_STATE_HOME=$PWD/state node_modules/.bin/espruino-snake ${words}`, box.folder);

    expect(await snake("run --board pixl --gif a.gif")).toMatch(/^([#.]{128}\n){64}$/);
    expect(await snake("build")).toMatch(/esp32.js +\d+ bytes[^]*web/);
    const server = box.start(["web", "--port", "0"], { cli: join(installed, "dist/cli.js") });
    const url = await vi.waitFor(() => /http:\S+\//.exec(server.stdout)[0], 60_000);
    expect(await (await fetch(`${url}firmware.js`)).text()).toContain("espruino-snake");
    server.child.kill();
    if (ESPRUINO && SOCAT)
      expect(await snake(`flash --port ${(await serialBoard(box)).port}`)).toContain("starts at power-on");

    writeFileSync(
      box.path("use.ts"),
      'import { SnakeGame } from "espruino-snake";\nconst game = new SnakeGame(3, 2, [[0, 1]]);\nconst score: number = game.move("R");\n// @ts-expect-error\nexport const bad = () => game.move("X");\nconsole.log(score);\n',
    );
    const tsc = join(process.cwd(), "node_modules/.bin/tsc");
    expect(await sh(`${tsc} --strict --module nodenext use.ts && node use.js`, box.folder)).toBe("1\n");

    writeFileSync(box.path("bot.ts"), BOT);
    expect(await sh(`${tsc} --strict --module nodenext bot.ts && node bot.js`, box.folder)).toMatch(BOT_SAYS);

    writeFileSync(box.path("pong.ts"), PONG);
    await sh(`${tsc} --strict --noEmit --module nodenext --verbatimModuleSyntax pong.ts`, box.folder);
    await snake("build --entry pong.ts --board pixl --out pong");
    if (PIXL) {
      const pixl = playRally(Pixl.boot(readFileSync(box.path("pong/pixl.js"), "utf8")));
      expect([savedBy("pong", pixl.storage()), pixl.exceptions]).toEqual(["1", []]);
    }
    const inNode = `node -e 'import("espruino-snake/hal").then((hal) => console.log(hal.Button.Up))'`;
    expect(await sh(inNode, box.folder)).toBe("3\n");
    expect(stamps(installed)).toEqual(before);
  },
);
