import { peakBlocks } from "../pixl/rig/blocks";
import { follow } from "../support/follow";
import { boot, switchOn } from "./devices";
import { highest } from "./results";

/** What `--profile` matches. */
function labelOf({ name, kind, isMeal }) {
  if (kind !== "step") return name ?? "";
  return isMeal ? "step with a meal" : "step";
}

/** Gives each step that follows another the `bytes` on the bus since that one, whatever sent them. */
function countBytes(display) {
  let sentByLastStep;
  return (shot) => {
    if (!["play", "demo"].includes(shot.status.screen)) sentByLastStep = undefined;
    if (shot.kind !== "step") return;
    if (sentByLastStep !== undefined) shot.bytes = display.busBytes - sentByLastStep;
    sentByLastStep = display.busBytes;
  };
}

/**
 * Takes a device's firmware through a film, whose shots then have their `ms`.
 * `profile` is a pattern for the shots to watch, and the `profiler` to watch them.
 */
export function timeFilm(device, film, profile) {
  const firmwareStart = boot(device, " ").idleSince;
  const board = switchOn(device, { image: film.image });
  const count = board.display && countBytes(board.display);
  follow(board, film, (shot, work) => {
    if (shot.kind === "boot") board.runUntil(firmwareStart - 10);
    if (profile?.pattern.test(labelOf(shot))) profile.profiler.watch(board, work);
    else if (device.board === "pixl" && shot.kind !== "call") shot.blocks = peakBlocks(board, work);
    else work();
    if (shot.kind === "boot") shot.ms -= firmwareStart;
    count?.(shot);
  });
  if (board.exceptions.length > 0) throw new Error(board.exceptions.join("; "));
  const shots = film.shots.map(({ kind, name, ms, bytes }) => ({ kind, name, ms, bytes }));
  return { shots, stackLeft: board.stackLeft, blocks: highest(film.shots, "blocks").blocks };
}
