import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { TFT_CHIPS } from "../../hal/espruino/tft/chips";
import { ESPRUINO_DOCS } from "../support/needs";
import { awakeIn, boot } from "./devices";
import { median } from "./table";

/** The tutorial's. */
const FRAME_MS = 100;
const FRAMES = 10;

const read = (path) => readFileSync(join(ESPRUINO_DOCS, path), "latin1");

/** A module as a file for Storage, minified as espruino.com serves it. */
const moduleFile = (name) => ({
  [name]: transformSync(read(`devices/${name}.js`), { minifyWhitespace: true }).code,
});

/** A move in the firmware's own menu, with the rows of the game's, in ms. */
export function timeShowMenu(device) {
  const values = Object.entries({ MODE: "CLASSIC", MAZE: "WALLED", SPEED: 4, SOUND: "ON" });
  const rows = ["PLAY(){}", ...values.map(([label, value]) => `${label}:{value:"${value}"}`), "RECORDS(){}"];
  const pixl = boot(device, `E.showMenu({${rows}})`);
  // Its buttons are debounced, so the board rests before it answers.
  const move = () => {
    const pressedAt = pixl.now;
    return pixl.tap("down", pressedAt, 300).wait(500).changedAt - pressedAt;
  };
  return median(rows.slice(1).map(move));
}

/** The last program on the tutorial's page. It needs a `g`, and a call of `start`. */
function tutorial() {
  const code = read("tutorials/Snake.md").split("```").at(-2) ?? "";
  const game = /var score[^]*(?=onInit\(\);\s*$)/.exec(code);
  if (!game) throw new Error(`found no game in ${ESPRUINO_DOCS}/tutorials/Snake.md`);
  return `${game[0]};onInit=undefined`;
}

/** Code that starts the tutorial's game on an OLED, with the bus set up as the game sets it up. */
function onOled({ bus, sda, scl, sck, mosi, dc, cs, reset, action }) {
  const connect =
    bus === "i2c"
      ? `I2C1.setup({sda:${sda},scl:${scl},bitrate:400000});var g=require("SSD1306").connect(I2C1,start)`
      : `var bus=new SPI();bus.setup({sck:${sck},mosi:${mosi}});
         var g=require("SSD1306").connectSPI(bus,D${dc},D${reset},start,{cs:D${cs}})`;
  return `var BTN=D${action};${connect}`;
}

/**
 * The least that a Snake can do in colour: one square of 7 pixels rubbed out and one drawn, with no rules. The
 * tutorial itself reads pixels back, which this module cannot.
 */
const squares = ({ sck, mosi, dc, cs, reset, backlight }) =>
  `SPI1.setup({sck:${sck},mosi:${mosi},baud:${TFT_CHIPS.st7789.baud}});D${backlight}.set();
   var body=[0,7,14],g=require("ST7789").connect(SPI1,D${dc},D${cs},D${reset},()=>setInterval(step,${FRAME_MS}));
   function step(){var tail=body.shift(),head=(tail+21)%238;body.push(head);
   g.setColor(0).fillRect(0,tail,6,tail+6).setColor(2016).fillRect(0,head,6,head+6)}`;

/** Whether EspruinoDocs gives a Snake's step on this device something to stand beside. */
export const hasPeer = ({ config }) => ESPRUINO_DOCS && config.wiring.display !== "ili9341";

function bootPeer(device) {
  if (device.config.wiring.depth > 1)
    return boot(device, squares(device.config.wiring), moduleFile("ST7789"));
  if (device.board === "pixl") return boot(device, `${tutorial()};start()`);
  return boot(device, `${tutorial()};${onOled(device.config.wiring)}`, moduleFile("SSD1306"));
}

/** A step of the device's peer, in ms. */
export function timePeerStep(device) {
  // The tutorial reaches its length in 20 steps, and the wall in 63.
  const board = bootPeer(device).wait(21.5 * FRAME_MS);
  const ms = awakeIn(board, FRAMES * FRAME_MS) / FRAMES;
  if (board.exceptions.length > 0) throw new Error(board.exceptions.join("; "));
  if (board.now - board.changedAt > 2 * FRAME_MS) throw new Error("the peer has stopped drawing");
  return ms;
}
