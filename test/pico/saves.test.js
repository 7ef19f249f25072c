import { describe, expect, test } from "vitest";
import { fillPage } from "../pixl/judge";
import { Film } from "../support/film";
import { PICO } from "../support/needs";
import { pausedAt } from "../support/sessions";
import { judge, picoDevice } from "./judge";

describe.skipIf(!PICO)("on the Pico's own firmware, a paused game outlives the power", () => {
  test.each([
    ["with room on the save's page", undefined],
    ["when the save turns the page", fillPage],
  ])("%s", async (_, prepare) => {
    const film = new Film({ ...(await picoDevice()), save: pausedAt("pico", "classic", 20), prepare });
    const resumedAt = film.status.steps;
    const pico = judge(film.press("action", "resume").wait(1200).press("action", "pause").wait(1000));
    expect(film.status.steps).toBeGreaterThan(resumedAt);
    expect(pico.powerOn().settle().ask("snake.status()")).toEqual(film.status);
  });
});
