// npm run pictures: writes docs/pictures, from the scenes that the tests hold the screens to.
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { pictureOf } from "../../hal/virtual/picture";
import { BOARDS } from "../../targets/boards";
import { link } from "../../targets/compiler/compile";
import { createGif, encodePng } from "../../targets/node/pictures";
import { running } from "../support/controls";
import { configOf } from "../support/handheld";
import { mockGame } from "../support/mock-game";
import { SCENES } from "../support/scenes";

const SHOWN = [
  "title",
  "title-pixl",
  "menu-blockade-pixl",
  "records",
  "play",
  "maze",
  "pause",
  "over",
  "campaign",
  "campaign-end",
  "blockade",
  "blockade-ready",
  "demo",
  "rush",
  "adventure-map",
  "adventure",
];

const paletteOf = (game) => BOARDS[game.setup.board ?? "esp32"].palette;
const pictureIn = (game) => ({ width: 128, height: 64, pixels: game.display.pixels.slice() });

for (const name of SHOWN) {
  const game = SCENES[name]();
  writeFileSync(`docs/pictures/${name}.png`, encodePng(pictureIn(game), 2, paletteOf(game)));
}

const panel = { board: "cyd" };
const checkup = await link("targets/tools/doctor-colour.ts", { WIRING: configOf(panel).wiring });
writeFileSync(
  "docs/pictures/doctor.png",
  encodePng(pictureOf(running(checkup, panel).board.panel), 1, BOARDS.cyd.palette),
);

const file = openSync("docs/pictures/play.gif", "w");
const game = mockGame({ seed: 3, speed: 8 });
const gif = createGif(3, paletteOf(game), (bytes) => writeSync(file, bytes));
const shoot = () => gif.add(pictureIn(game), game.now());
for (; game.now() < 2500; game.wait(125)) shoot();
game.press("action").playWell(() => (shoot(), game.status().steps < 240));
gif.finish(game.now());
closeSync(file);
