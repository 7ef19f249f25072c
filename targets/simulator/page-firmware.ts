import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import type { Config } from "../formats/config";
import { withRival } from "./rival";

/** What the build hands to the page, which has no compiler: a bundle for each wiring that it may need. */
export interface Firmware {
  /** The pack of levels that is in each bundle. */
  campaign: string;
  bundles: Record<string, string>;
}

export function pageConfig(plain: Config, rival: boolean) {
  const config = withRival(
    { ...plain, wiring: { ...plain.wiring, buzzer: BOARDS[plain.board].pins[0] } },
    rival,
  );
  return { config, key: config.board + (config.wiring.rivalLeft === Unwired.Pin ? "" : "+rival") };
}

/** A bundle with other levels: the pack is one string in it, so this is what a build with them would give. */
export function withCampaign(bundle: string, builtIn: string, campaign: string) {
  // The minifier picks whichever quote needs fewer escapes.
  const body = JSON.stringify(builtIn).slice(1, -1);
  const at = bundle.indexOf(body);
  if (at < 0) throw new Error("the bundle does not hold the built-in campaign");
  return bundle.slice(0, at - 1) + JSON.stringify(campaign) + bundle.slice(at + body.length + 1);
}
