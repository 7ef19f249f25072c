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

const TSC = join(process.cwd(), "node_modules/.bin/tsc");

async function tarball(folder) {
  const said = await sh(`npm pack --ignore-scripts --silent --pack-destination ${folder}`);
  return join(folder, said.trim().split("\n").pop());
}

async function installedFrom(source) {
  const box = sandbox({ "package.json": '{"type":"module"}' });
  await sh(`npm install --no-audit --no-fund --prefer-offline ${await source(box.folder)}`, box.folder);
  return box;
}

test.skipIf(!MAY_INSTALL).each([
  ["the tarball", tarball],
  ["a git URL", async () => `git+file://${process.cwd()}`],
])(
  "installed from %s, the package works, and writes nothing into itself",
  LIVE_CONSOLE,
  async (_, source) => {
    const box = await installedFrom(source);
    const installed = box.path("node_modules/espruino-snake");
    const before = stamps(installed);
    const snake = (words) =>
      sh(`XDG_STATE_HOME=$PWD/state node_modules/.bin/espruino-snake ${words}`, box.folder);

    expect(await snake("run --board pixl --gif a.gif")).toMatch(/^([#.]{128}\n){64}$/);
    expect(await snake("build")).toMatch(/esp32.js +\d+ bytes[^]*web/);
    const server = box.start(["web", "--port", "0"], { cli: join(installed, "dist/cli.js") });
    const url = await vi.waitFor(() => /http:\S+\//.exec(server.stdout)[0], 120_000);
    expect(await (await fetch(`${url}firmware.js`)).text()).toContain("espruino-snake");
    server.child.kill();
    if (ESPRUINO && SOCAT)
      expect(await snake(`flash --port ${(await serialBoard(box)).port}`)).toContain("starts at power-on");

    writeFileSync(
      box.path("use.ts"),
      'import { SnakeGame } from "espruino-snake";\nconst game = new SnakeGame(3, 2, [[0, 1]]);\nconst score: number = game.move("R");\n// @ts-expect-error\nexport const bad = () => game.move("X");\nconsole.log(score);\n',
    );
    expect(await sh(`${TSC} --strict --module nodenext use.ts && node use.js`, box.folder)).toBe("1\n");

    writeFileSync(box.path("bot.ts"), BOT);
    expect(await sh(`${TSC} --strict --module nodenext bot.ts && node bot.js`, box.folder)).toMatch(BOT_SAYS);
    expect(stamps(installed)).toEqual(before);
  },
);

test.skipIf(!MAY_INSTALL || !PIXL)(
  "the HAL's example, built by the installed package, plays on a Pixl.js",
  async () => {
    const box = await installedFrom(tarball);
    box.write("pong.ts", PONG);
    await sh(`${TSC} --strict --noEmit --module nodenext --verbatimModuleSyntax pong.ts`, box.folder);
    await sh("node_modules/.bin/espruino-snake build --entry pong.ts --board pixl", box.folder);
    const pixl = playRally(Pixl.boot(readFileSync(box.path("dist/pixl.js"), "utf8")));
    expect([savedBy("pong", pixl.storage()), pixl.exceptions, pixl.isAdvertising]).toEqual(["1", [], false]);

    // As a program's own unit tests import it.
    box.write("names.js", 'import { Button } from "espruino-snake/hal";\nconsole.log(Button.Up);');
    expect(await sh("node names.js", box.folder)).toBe("3\n");
  },
);
