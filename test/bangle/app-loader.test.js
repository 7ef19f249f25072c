import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { APP_ID } from "../../hal/espruino/bangle/files";
import { appInfoOf } from "../../targets/edition/app";
import { appLoaderFiles } from "../../targets/node/build/app-loader";
import { bundleFor, configOf } from "../support/handheld";
import { BANGLE_APPS } from "../support/needs";

const config = configOf({ board: "banglejs2" });

/** What the repository's check reads, beside the apps. */
const CHECK = [
  "bin/sanitycheck.js",
  "core/js/utils.js",
  "webtools/heatshrink.js",
  "apps/locale/sanitycheck.js",
  "apps/locale/locales.js",
];

test("flash and the App Loader install the same app", async () => {
  const bundle = await bundleFor(config);
  const { id, shortName, version, storage, data } = JSON.parse(
    appLoaderFiles(config, bundle).get("metadata.json"),
  );
  const names = (files) => files.map(({ name }) => name).join();
  expect(JSON.parse(appInfoOf(bundle))).toMatchObject({
    id,
    name: shortName,
    version,
    files: `${id}.info,${names(storage)}`,
    data: names(data),
  });
}, 300_000);

test.skipIf(!BANGLE_APPS)(
  "the folder passes BangleApps' own check, which fails it without its icon",
  async () => {
    const root = mkdtempSync(join(tmpdir(), "bangle-apps-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const file of CHECK) cpSync(join(BANGLE_APPS, file), join(root, file));
    symlinkSync(resolve("node_modules"), join(root, "node_modules"));
    const folder = join(root, "apps", APP_ID);
    mkdirSync(folder);
    for (const [name, contents] of appLoaderFiles(config, await bundleFor(config)))
      writeFileSync(join(folder, name), contents);

    const complaints = () => {
      const { stdout } = spawnSync(process.execPath, [join(root, CHECK[0])], { encoding: "utf8" });
      expect(stdout).toMatch(/\d+ errors, \d+ warnings/);
      return stdout.split("\n").filter((line) => line.includes(APP_ID));
    };
    expect(complaints()).toEqual([]);
    rmSync(join(folder, "app.png"));
    expect(complaints()).toEqual([expect.stringContaining("icon doesn't exist")]);
  },
  300_000,
);
