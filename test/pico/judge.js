import { expect } from "vitest";
import { exportSave, saveIn } from "../../targets/simulator/kept-save";
import { follow } from "../support/follow";
import { bundleFor, configOf } from "../support/handheld";
import { Pico } from "./rig/pico";

/** What a session or a film needs. `wiring` is config keys. */
export async function picoDevice(wiring = {}) {
  const config = configOf({ board: "pico", ...wiring });
  return { board: "pico", wiring, config, bundle: await bundleFor(config) };
}

/** A Pico with the device's game, on its title, whose games have seed 1 as a film's have. */
export function bootGame({ bundle, config }) {
  const pico = Pico.boot(bundle, {}, { config });
  pico.ask("snake.seed(1)");
  return pico.settle();
}

export const saveOn = (storage) => saveIn(exportSave(storage));

export function expectHealthy(pico) {
  expect({ exceptions: pico.exceptions, flags: pico.errorFlags }).toEqual({ exceptions: [], flags: [] });
}

/**
 * Takes the firmware through a film that ends at rest. It must show each picture, and end in the same state and
 * with the same save as the virtual board.
 */
export function judge(film) {
  const pico = follow(new Pico({ config: film.config, image: film.image }), film);
  expect(pico.ask("snake.status()")).toEqual(film.status);
  expect(saveOn(pico.storage())).toBe(saveOn(film.handheld.board.storage));
  expectHealthy(pico);
  return pico;
}
