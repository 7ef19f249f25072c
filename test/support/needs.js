import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { buildAddon } from "../pixl/rig/addon";

// What some suites need from outside the project. Without it they skip.

export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const peerFile = (variable, name) =>
  process.env[variable]
    ? resolve(process.env[variable])
    : [join("/usr/local/share/espruino", name)].find(existsSync);

export const ESPRUINO = process.env.ESPRUINO_BIN
  ? resolve(process.env.ESPRUINO_BIN)
  : onPath("espruino-linux");
export const PIXL_ELF = peerFile("PIXL_ELF", "pixl.elf");
/** Whether the Pixl.js's firmware can be run: it is there, and so is Unicorn. */
export const PIXL = Boolean(PIXL_ELF && buildAddon());
export const PICO_ELF = peerFile("PICO_ELF", "pico.elf");
export const PICO_ROM = peerFile("PICO_ROM", "pico-rom.bin");
export const PICO = Boolean(PICO_ELF && PICO_ROM);
export const ESPRUINO_DOCS = peerFile("ESPRUINO_DOCS", "EspruinoDocs");
export const BANGLE_EMULATOR = peerFile("BANGLE_EMULATOR", "EspruinoWebIDE/emu");
export const BANGLE_APPS = peerFile("BANGLE_APPS", "BangleApps");
export const DATA = process.env.SNAKE_TEST_DATA;
export const CHROMIUM =
  process.env.CHROMIUM_BIN ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
export const SOCAT = onPath("socat");
export const TMUX = onPath("tmux");
export const MAY_INSTALL = process.env.SNAKE_TEST_INSTALL;
/** Every wiring is compiled, where otherwise the rarer ones run as source; and the monkey plays ten times as long. */
export const THOROUGH = Boolean(process.env.SNAKE_TEST_THOROUGH || ESPRUINO || PIXL || MAY_INSTALL);
