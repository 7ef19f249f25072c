import { createComputer } from "../computer";
import { createDuel } from "../duel";
import type { Kit } from "../kit";
import type { Mode } from "../mode";
import { createSolo } from "../solo";
import { createBlockade } from "./blockade";
import { createCampaign } from "./campaign";
import { createClassic } from "./classic";
import { createDemo } from "./demo";

export const enum ModeId {
  Demo = 4,
}

/** Saves and replays know a mode by its place in this list: add to the end. */
export function createModes(kit: Kit): (() => Mode)[] {
  const solo = createSolo(kit);
  const duel = createDuel(kit);
  const computer = createComputer(kit, duel);
  const demo = createDemo(kit, solo);
  return [
    () => createClassic(kit, solo),
    () => createCampaign(kit, solo),
    () => createBlockade(kit, duel, computer.tick),
    () => createBlockade(kit, duel),
    demo,
  ];
}
