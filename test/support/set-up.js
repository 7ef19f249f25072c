import { execFileSync } from "node:child_process";
import {
  BANGLE_APPS,
  BANGLE_EMULATOR,
  CHROMIUM,
  DATA,
  ESPRUINO,
  MAY_INSTALL,
  PICO,
  PIXL,
  PIXL_ELF,
  SOCAT,
  THOROUGH,
  TMUX,
} from "./needs";

const NEEDS = [
  [
    ESPRUINO,
    "ALL tests on the real interpreter, so the firmware is proved on V8 alone: set ESPRUINO_BIN, or put espruino-linux on PATH",
  ],
  [
    PIXL,
    `ALL tests on the Pixl.js's firmware: ${PIXL_ELF ? "install a C compiler, Unicorn (libunicorn-dev) and Node's headers" : "set PIXL_ELF to its ELF file"}`,
  ],
  [
    PICO,
    "ALL tests on the Pico's firmware: set PICO_ELF to its ELF file, and PICO_ROM to the RP2040's boot ROM",
  ],
  [
    BANGLE_EMULATOR,
    "ALL tests on the Bangle.js 2's firmware: set BANGLE_EMULATOR to EspruinoWebIDE's emu folder",
  ],
  [
    BANGLE_APPS,
    "the App Loader's own checks of the watch's app: set BANGLE_APPS to a checkout of BangleApps",
  ],
  [SOCAT, "the commands that talk to a board over a pseudo-terminal: install socat"],
  [TMUX, "play in a terminal: install tmux"],
  [CHROMIUM, "the page: install Chromium, or set CHROMIUM_BIN"],
  [DATA, "the outside test data: set SNAKE_TEST_DATA to its folder"],
  [THOROUGH, "the builds of rarer wirings, and most of the monkey's steps: set SNAKE_TEST_THOROUGH=1"],
  [MAY_INSTALL, "installing the package, which needs the npm registry: set SNAKE_TEST_INSTALL=1"],
];

/** Builds what the suites will need. Says what is skipped before the run, and again after it, where it cannot scroll away. */
export default function setUp() {
  if (CHROMIUM || MAY_INSTALL) execFileSync(process.execPath, ["build.mjs"]);
  const announce = () => NEEDS.forEach(([found, what]) => found || console.warn(`!!! SKIPPING ${what}`));
  announce();
  return announce;
}
