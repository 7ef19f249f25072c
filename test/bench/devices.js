import { Pico } from "../pico/rig/pico";
import { Pixl } from "../pixl/rig/pixl";
import { configOf } from "../support/handheld";

const PLAY = /step$|first presses|classic at 300/;
const PLAY_AND_MENUS = /step$|first presses|classic at 300|menu of blockade-1p/;

/**
 * What the benchmark runs on. `wiring` is config keys, `usual` matches the jobs that are done unless others are asked
 * for, and `bytes` is an OLED's must for a mean step.
 */
export const DEVICES = [
  { id: "pixl", title: "Pixl.js", board: "pixl", usual: /./ },
  { id: "oled-i2c", title: "OLED on I2C", board: "pico", usual: PLAY_AND_MENUS, bytes: 48 },
  {
    id: "oled-write-only",
    title: "write-only OLED on I2C",
    board: "pico",
    isWriteOnly: true,
    usual: /classic at 300/,
    bytes: 64,
  },
  {
    id: "oled-spi",
    title: "OLED on SPI",
    board: "pico",
    wiring: { bus: "spi" },
    usual: PLAY_AND_MENUS,
    bytes: 64,
  },
  {
    id: "st7789",
    title: "ST7789, 240 x 135",
    board: "pico",
    wiring: { display: "st7789", size: "240x135" },
    usual: PLAY,
  },
  { id: "ili9341", title: "ILI9341, 320 x 240", board: "pico", wiring: { display: "ili9341" }, usual: PLAY },
].map((device) => ({ ...device, config: configOf({ board: device.board, ...device.wiring }) }));

/** A device's emulated board, just switched on, with `files` or an `image` of Storage. */
export function switchOn({ board, config, isWriteOnly }, storage) {
  if (board === "pixl") return new Pixl(storage);
  const pico = new Pico({ config, ...storage });
  if (isWriteOnly) pico.display.tellsStatus = false;
  return pico;
}

/** The same with a program, run until it is idle. */
export const boot = (device, program = device.bundle, files = {}) =>
  switchOn(device, { files: { ".bootcde": program, ...files } }).settle();

/** The ms for which a board is awake in the next `ms`. */
export function awakeIn(board, ms) {
  const before = board.busy;
  return board.wait(ms).busy - before;
}
