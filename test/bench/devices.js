import { Pico } from "../pico/rig/pico";
import { Pixl } from "../pixl/rig/pixl";
import { configOf } from "../support/handheld";

/** What the benchmark runs on. `wiring` is config keys, and `bytes` is the must for a mean step's bytes on the bus. */
export const DEVICES = [
  { name: "pixl", title: "Pixl.js", board: "pixl" },
  { name: "oled-i2c", title: "OLED on I2C", board: "pico", bytes: 48 },
  { name: "oled-write-only", title: "write-only OLED on I2C", board: "pico", isWriteOnly: true, bytes: 64 },
  { name: "oled-spi", title: "OLED on SPI", board: "pico", wiring: { bus: "spi" }, bytes: 64 },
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
