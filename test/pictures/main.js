// npm run pictures: writes docs/pictures. Each comes from a replay, played by `espruino-snake run`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatReplay } from "../../targets/formats/replay";
import { mockGame } from "../support/mock-game";
import { SCENES } from "../support/scenes";

const SHOWN = [
  "title",
  "title-pixl",
  "menu",
  "play",
  "maze",
  "pause",
  "over",
  "campaign",
  "blockade",
  "demo",
];

function film() {
  const game = mockGame({ seed: 3, speed: 8 });
  game.wait(1500);
  return game.press("action").playWell(() => game.status().steps < 240);
}

const folder = mkdtempSync(join(tmpdir(), "snake-"));
for (const [file, game] of [...SHOWN.map((name) => [`${name}.png`, SCENES[name]()]), ["play.gif", film()]]) {
  const replay = join(folder, "scene.replay");
  writeFileSync(replay, formatReplay(game.setup, [...game.events, { at: game.now(), kind: "end" }]));
  const flags = file.endsWith("gif") ? ["--scale", "3", "--gif"] : ["--scale", "2", "--png"];
  execFileSync(process.execPath, ["dist/cli.js", "run", replay, ...flags, join("docs/pictures", file)]);
  console.log(join("docs/pictures", file));
}
rmSync(folder, { recursive: true });
