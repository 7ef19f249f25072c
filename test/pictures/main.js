// npm run pictures: writes docs/pictures, from the scenes that the tests hold the screens to.
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { rgb565 } from "../../hal/colour-display";
import { pictureOf } from "../../hal/virtual/picture";
import { BOARDS } from "../../targets/boards";
import { link } from "../../targets/compiler/compile";
import { idOfMode } from "../../targets/edition/modes";
import { createGif, encodePng } from "../../targets/node/pictures";
import { BAR_DELAY, onPanel } from "../support/colour";
import { running } from "../support/controls";
import { configOf, handheldFor } from "../support/handheld";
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

/** By scene, the size of its picture in colour. */
const IN_COLOUR = {
  title: "320x240",
  adventure: "320x240",
  menu: "240x240",
  blockade: "240x135",
  records: "160x128",
  over: "160x80",
};

const paletteOf = (game) => BOARDS[game.setup.board ?? "esp32"].palette;
const pictureIn = ({ display: { width, height, pixels } }) => ({ width, height, pixels: pixels.slice() });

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

for (const [name, size] of Object.entries(IN_COLOUR)) {
  const game = SCENES[name](onPanel({ size }));
  game.wait(BAR_DELAY);
  writeFileSync(`docs/pictures/colour-${name}.png`, encodePng(pictureIn(game), 1, paletteOf(game)));
}

/** A watch's title, its menu and a game, side by side. */
async function shootWatch(theme) {
  const watch = await handheldFor({ board: "banglejs2", seed: 3 });
  const { display } = watch.board;
  const shots = [];
  const shoot = (ms, ...buttons) => {
    watch.press(...buttons);
    watch.wait(ms);
    shots.push(display.pixels());
  };
  display.isDark = theme === "dark";
  watch.switchOn();
  shoot(0);
  shoot(1000, "up");
  watch.snake.setting("mode", idOfMode("demo"));
  shoot(150_000, "action");
  const pitch = display.width + 4;
  const width = shots.length * pitch - 4;
  const pixels = new Uint16Array(width * display.height).fill(rgb565(0x808080));
  shots.forEach((shot, index) =>
    shot.forEach((pixel, at) => {
      pixels[Math.floor(at / display.width) * width + index * pitch + (at % display.width)] = pixel;
    }),
  );
  writeFileSync(`docs/pictures/watch-${theme}.png`, encodePng({ width, height: display.height, pixels }, 1));
}

await shootWatch("dark");
await shootWatch("light");

/** The title, and then a game that is played well. */
function film(name, scale, setup) {
  const file = openSync(`docs/pictures/${name}.gif`, "w");
  const game = mockGame({ seed: 3, speed: 8, ...setup });
  const gif = createGif(scale, paletteOf(game), (bytes) => writeSync(file, bytes));
  const shoot = () => gif.add(pictureIn(game), game.now());
  for (; game.now() < 2500; game.wait(125)) shoot();
  game.press("action").playWell(() => (shoot(), game.status().steps < 240));
  gif.finish(game.now());
  closeSync(file);
}

film("play", 3, {});
film("colour-play", 2, onPanel({ size: "240x135" }));
