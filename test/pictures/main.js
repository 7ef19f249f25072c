// npm run pictures: writes docs/pictures, from the scenes that the tests hold the screens to.
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { BOARDS } from "../../targets/boards";
import { createGif, encodePng } from "../../targets/node/pictures";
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

const file = openSync("docs/pictures/play.gif", "w");
const game = mockGame({ seed: 3, speed: 8 });
const gif = createGif(3, paletteOf(game), (bytes) => writeSync(file, bytes));
const shoot = () => gif.add(pictureIn(game), game.now());
for (; game.now() < 2500; game.wait(125)) shoot();
game.press("action").playWell(() => (shoot(), game.status().steps < 240));
gif.finish(game.now());
closeSync(file);
