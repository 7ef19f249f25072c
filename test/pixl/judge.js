import { blocksNeeded } from "../../targets/link/room";
import { expect } from "vitest";
import { Journal, JOURNAL } from "../../hal/espruino/journal-files";
import { crc32 } from "../../hal/virtual/crc32";
import { follow } from "../support/follow";
import { bundleFor, configOf } from "../support/handheld";
import { peakBlocks } from "./rig/blocks";
import { Pixl } from "./rig/pixl";

/** Bluetooth's interrupts share the stack, and the interpreter needs room to report an error. */
const STACK_TO_SPARE = 2048;
/** Of 2,950: the console and a save need the rest. */
const MOST_BLOCKS = blocksNeeded({ board: "pixl" });

/** When a board with an empty program comes to rest. */
let firmwareStart;

export const pixlDevice = async (campaign) => ({
  board: "pixl",
  bundle: await bundleFor(configOf({ board: "pixl" }), campaign),
});

/** A film's `prepare`: leaves no room after the save on its page, so that the next one turns it. */
export function fillPage(storage) {
  const lines = storage.read(JOURNAL, 0, Journal.PageBytes);
  const used = lines.indexOf("\xff");
  storage.write(JOURNAL, lines.slice(0, used).padStart(lines.length - used, "\t"), used);
}

export function expectHealthy(pixl, deepest = "") {
  expect({ exceptions: pixl.exceptions, flags: pixl.errorFlags }).toEqual({ exceptions: [], flags: [] });
  expect(pixl.stackLeft, `bytes of stack left ${deepest}`).toBeGreaterThanOrEqual(STACK_TO_SPARE);
}

/**
 * Takes the firmware through a film that ends at rest. It must show each picture, end in the same state and with
 * the same flash as the virtual board, and have room to spare throughout.
 */
export function judge(film) {
  let blocks = 0;
  let deepest = { left: Infinity };
  const pixl = new Pixl({ image: film.image });
  // Until the interpreter has started, its memory has no list of free blocks, and would look full.
  firmwareStart ??= Pixl.boot(" ").idleSince;
  pixl.runUntil(firmwareStart - 10);
  follow(pixl, film, (shot, work) => {
    // What the console needs for a call comes on top.
    if (shot.kind === "call") work();
    else blocks = Math.max(blocks, peakBlocks(pixl, work));
    if (pixl.stackLeft < deepest.left) deepest = { left: pixl.stackLeft, shot };
  });
  const asked = pixl.settle().fork();
  expect(asked.ask("snake.status()")).toEqual(film.status);
  expect(asked.ask("E.CRC32(snake.map)")).toBe(crc32(film.handheld.snake.map));
  expect(Buffer.compare(pixl.image(), film.handheld.board.flash.bytes), "flash differs").toBe(0);
  const { kind, name, code, status } = deepest.shot;
  expectHealthy(pixl, `(by the ${kind} ${name ?? code ?? ""}, on the ${status.screen} screen)`);
  expect(blocks, "blocks at the peak").toBeLessThanOrEqual(MOST_BLOCKS);
  return pixl;
}
