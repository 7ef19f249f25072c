import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import { locate, offsetOf, type SourceMap } from "../compiler/locate";
import { printTexts } from "../compiler/syntax/print";
import type { Config } from "../formats/config";
import { bundledLevels } from "../formats/level-pack";
import type { Setup } from "../formats/replay";
import { replayConfig } from "./playback";

/** What the build hands to the page, which has no compiler: a bundle for each wiring that it plays on. */
export interface Firmware {
  /** The pack of levels that is in each bundle. */
  campaign: string;
  /** In the order of `pageConfigs`. */
  bundles: { code: string; map: SourceMap }[];
}

const SETUPS: Setup[] = [
  { board: "esp32" },
  { board: "esp32", rival: true },
  { board: "esp32", controls: "corners" },
  { board: "pixl" },
];

/** Each kind of display and each set of buttons, with a buzzer wired. */
export const pageConfigs = () =>
  SETUPS.map((setup): Config => {
    const config = replayConfig(setup, "the page");
    const buzzer = BOARDS[config.board].pins.find((pin) => !Object.values(config.wiring).includes(pin));
    return { ...config, wiring: { ...config.wiring, buzzer: buzzer ?? Unwired.Pin } };
  });

/** What sets the games of two wirings apart: an LCD or an OLED, and what the buttons mean. */
const natureOf = ({ wiring }: Config) =>
  [wiring.display === "st7567", wiring.controls === "corners", wiring.rivalLeft === Unwired.Pin].join();

/** The page's wiring that plays as `wanted` does, its bundle with these levels in it, and where that throws. */
export function firmwareFor(firmware: Firmware, wanted: Config, campaign = firmware.campaign) {
  const configs = pageConfigs();
  const index = configs.findIndex((config) => natureOf(config) === natureOf(wanted));
  const { code: built, map } = firmware.bundles[index];
  const code = withCampaign(built, firmware.campaign, campaign);
  const { start } = placeOf(firmware.campaign, built);
  // The map is of the bundle as it was built, and other levels move all that follows them.
  const asBuilt = (_: string, line: string, column: string) => {
    const offset = offsetOf(line, column);
    return `:1:${offset + 1 - (offset > start ? code.length - built.length : 0)}`;
  };
  const explain = (thrown: unknown) => {
    const trace = (thrown as Error | undefined)?.stack ?? "";
    return locate(`${String(thrown)}\n${trace.replace(/:(\d+):(\d+)/g, asBuilt)}`, map);
  };
  return { config: configs[index], code, explain };
}

/** Where a pack is in a bundle, and the form in which that bundle is written. */
function placeOf(pack: string, bundle: string) {
  for (const form of ["text", "tokens"] as const) {
    const list = printTexts(bundledLevels(pack), form);
    const start = bundle.indexOf(list);
    if (start >= 0) return { start, end: start + list.length, form };
  }
  throw new Error("the bundle does not hold the built-in campaign");
}

/** A bundle with other levels: the pack is one list in it, so this is what a build with them would give. */
export function withCampaign(bundle: string, builtIn: string, campaign: string) {
  const { start, end, form } = placeOf(builtIn, bundle);
  return bundle.slice(0, start) + printTexts(bundledLevels(campaign), form) + bundle.slice(end);
}
