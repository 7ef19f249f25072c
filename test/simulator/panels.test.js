import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { link } from "../../targets/compiler/compile";
import { parseReplay } from "../../targets/formats/replay";
import { boardAlias, firmwareConstants, GAME_ENTRY } from "../../targets/node/build/firmware";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { Playback, replayConfig } from "../../targets/simulator/playback";
import { PANELS } from "../support/colour";

// A build takes seconds, so these run the source itself on the virtual board.
test.each(PANELS)("a replay from an OLED gives the same game on an $display of $size", async (panel) => {
  const file = "test/replays/classic-wrap.replay";
  const { setup, events, endsAt } = parseReplay(readFileSync(file), file);
  const flags = Object.entries(panel).map(([key, value]) => ({ key, value, where: "test" }));
  const config = replayConfig(setup, file, undefined, flags);
  const program = await link(GAME_ENTRY, firmwareConstants(config), boardAlias(config.board));
  const handheld = new Handheld(config, program, nodeRealm, setup).switchOn();
  const playback = new Playback(handheld, events, file);
  // It throws at a score, a screen or a place that is not the one recorded.
  playback.runUntil(endsAt ?? 0);
  const { width, height } = handheld.board.panel;
  expect([playback.isOver, `${width}x${height}`]).toEqual([true, panel.size]);
});
