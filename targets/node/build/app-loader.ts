import { PNG } from "pngjs";
import { APP_CODE, APP_ICON, APP_ID, APP_SAVES } from "../../../hal/espruino/bangle/files";
import { type Picture, pictureOf, toRgba } from "../../../hal/virtual/picture";
import { BOARDS } from "../../boards";
import { APP_NAME, APP_TAGS, appVersionOf, iconImage, iconPicture } from "../../edition/app";
import type { Config } from "../../formats/config";
import { Handheld } from "../../simulator/handheld";
import { VERSION } from "../package";
import { nodeRealm } from "../realm";

// A folder for `apps` in the App Loader's repository, espruino/BangleApps.

const DESCRIPTION = "Snake with mazes, medals, a campaign and puzzle levels. Drag a finger to steer.";

const README = `# ${APP_NAME}

${DESCRIPTION}

- Drag anywhere to turn. One stroke round a corner makes two turns.
- The button starts and pauses.
- Hold a finger on the title for the menu. Tap a row to change it.
- Hold the button to leave. The game is saved, and opens paused.

app.min.js is built from TypeScript by espruino-snake ${VERSION}: change it there.
`;

/** By then the demo's snake has some length. */
const DEMO_MS = 90_000;

function pngOf(picture: Picture, config: Config) {
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data.set(toRgba(picture, BOARDS[config.board].palette));
  return PNG.sync.write(png);
}

/** The demo in play, or the title of a game that has no demo. */
function screenshotOf(config: Config, bundle: string) {
  const hasDemo = config.modes?.includes("demo") ?? true;
  const handheld = new Handheld(
    config,
    bundle,
    nodeRealm,
    hasDemo ? { seed: 1, mode: "demo" } : {},
  ).switchOn();
  if (hasDemo) handheld.apply({ at: 0, kind: "press", button: "action" });
  handheld.runUntil(DEMO_MS);
  return pictureOf(handheld.board.panel);
}

/** By file name. */
export function appLoaderFiles(config: Config, bundle: string) {
  const version = appVersionOf(bundle);
  const metadata = {
    id: APP_ID,
    name: "Espruino Snake",
    shortName: APP_NAME,
    version,
    author: "espruino-snake",
    description: DESCRIPTION,
    icon: "app.png",
    screenshots: [{ url: "screenshot.png" }],
    tags: APP_TAGS,
    supports: [BOARDS[config.board].espruinoName],
    allow_emulator: true,
    readme: "README.md",
    storage: [
      // The App Loader sends a ".min.js" as it is.
      { name: APP_CODE, url: "app.min.js" },
      { name: APP_ICON, url: "app-icon.js", evaluate: true },
    ],
    data: APP_SAVES.map((name) => ({ name })),
  };
  return new Map<string, string | Uint8Array>([
    ["metadata.json", `${JSON.stringify(metadata, null, 2)}\n`],
    // That repository lints every script, and its rules are for code that people write.
    ["app.min.js", bundle.replace("*/", "*//* eslint-disable */")],
    ["app-icon.js", `atob("${btoa(iconImage())}")\n`],
    ["app.png", pngOf(iconPicture(), config)],
    ["screenshot.png", pngOf(screenshotOf(config, bundle), config)],
    ["README.md", README],
    ["ChangeLog", `${version}: Built by espruino-snake ${VERSION}\n`],
  ]);
}
