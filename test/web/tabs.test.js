import { describe, expect, test } from "vitest";
import { saveIn } from "../../targets/simulator/kept-save";
import { CHROMIUM } from "../support/needs";
import { soon, stored, usePage } from "./browser";
import { RELEASED_SAVE, RELEASED_STATUS } from "./released";

const saveOf = async (tab) => saveIn((await stored(tab, "save-esp32")) ?? "");

/** Storage takes a moment to reach another tab. */
const inStep = (a, b) => soon(async () => (await saveOf(a)) === (await saveOf(b))).toBe(true);

describe.skipIf(!CHROMIUM)("two tabs", () => {
  const open = usePage();

  async function openTwo(options) {
    const first = await open(options);
    return [first, await first.another()];
  }

  test("what is chosen in one's menu holds in the other, and outlasts a game there", async () => {
    const [a, b] = await openTwo();
    await a.play("ArrowUp", 100, "ArrowDown", 100, "ArrowRight", 100);
    // The menu is still open, and nothing is saved until the other tab is pressed.
    await b.play("ArrowUp");
    await soon(() => saveOf(b)).not.toBe("");
    const [, settings] = JSON.parse(await saveOf(b));
    expect(settings.slice(0, 4)).not.toEqual([0, 3, 0, 0]);
    await b.play("Space", 1000, "Space", 1000);
    expect(await b.screen()).toBe("pause");
    await inStep(a, b);
    await a.reload();
    expect(JSON.parse(await saveOf(a))[1]).toEqual(settings);
  });

  test("a game that ends in one is over in the other, which knows its record and does not bring it back", async () => {
    const [a, b] = await openTwo({ kept: { "save-esp32": RELEASED_SAVE } });
    await a.play("Space", "ArrowUp", 5000);
    expect(await a.status()).toMatchObject({ screen: "over", score: 110 });
    await inStep(a, b);
    const fresh = await a.another();
    expect([await b.screen(), await b.picture()]).toEqual(["title", await fresh.picture()]);
    await b.page.close({ runBeforeUnload: true });
    await a.reload();
    expect(await a.screen()).toBe("title");
  });

  test("a tab that has not looked since does not write over the other's save as it closes", async () => {
    const [a, b] = await openTwo({ kept: { "save-esp32": RELEASED_SAVE } });
    await a.play("Space", "ArrowUp", 5000);
    const save = await saveOf(a);
    await b.page.close({ runBeforeUnload: true });
    await a.reload();
    expect([await saveOf(a), await a.screen()]).toEqual([save, "title"]);
  });

  test("Space in the other tab goes on with the game, paused or running, and starts no new one", async () => {
    const [a, b] = await openTwo();
    await a.play("Space", 1200, "Space", 1000);
    const { steps } = await a.status();
    await inStep(a, b);
    await b.play("Space", 1000);
    const running = await b.status();
    expect([running.screen, running.steps > steps]).toEqual(["play", true]);
    await a.play("ArrowUp");
    await soon(a.status).toEqual({ ...running, screen: "pause" });
  });

  test("the help in one is for the game that it resumes, whatever the other has chosen", async () => {
    const [a, b] = await openTwo({ kept: { "save-esp32": RELEASED_SAVE } });
    const help = await a.text("#help");
    await b.page.check("#rival");
    await b.page.selectOption("#board", "pixl");
    await b.play("ArrowUp", 100, "Space", 100, "Space", 2000);
    await a.reload();
    expect([await a.text("#help"), await a.page.isChecked("#rival")]).toEqual([help, false]);
  });

  test("each keeps its own board over a reload, and a new tab takes the last choice", async () => {
    const [a, b] = await openTwo({ kept: { "save-esp32": RELEASED_SAVE } });
    await b.page.selectOption("#board", "pixl");
    await b.pass();
    await a.reload();
    expect([await a.page.inputValue("#board"), await a.status()]).toEqual(["esp32", RELEASED_STATUS]);
    expect(await (await a.another()).page.inputValue("#board")).toBe("pixl");
  });
});
