import { describe, expect, test } from "vitest";
import { saveIn } from "../../targets/simulator/kept-save";
import { CHROMIUM } from "../support/needs";
import { TOUR } from "../support/replays";
import { RELEASED_SAVE, RELEASED_STATUS } from "./released";
import { soon, stored, usePage } from "./browser";

const storedSave = async (tab) => JSON.parse(saveIn(await stored(tab, "save-esp32")));
const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

describe.skipIf(!CHROMIUM)("what the page keeps", () => {
  const open = usePage();

  test("the save and the board that version 0.1 kept still open", async () => {
    const { page, status } = await open({ kept: { board: "pixl", "save-pixl": RELEASED_SAVE } });
    expect([await page.inputValue("#board"), await status()]).toEqual(["pixl", RELEASED_STATUS]);
  });

  test("the recordings and the choices under Install that earlier versions kept still open", async () => {
    const recording = "snake-replay 2\n10 press action\n900 expect score 12\n";
    const install = '{"version":1,"chosen":{"board":"esp32c3","display":"sh1106"}}';
    const { page, text, download } = await open({ kept: { "recording-1767225600000": recording, install } });
    expect([await text("#recordings span"), String(await download("#recordings :text('Download')"))]).toEqual(
      [expect.stringMatching(/score 12$/), recording],
    );
    expect(await page.getAttribute("#install-diagram svg", "aria-label")).toMatch(/^ESP32-C3. SH1106/);
  });

  test("a running game is paused and saved, whatever interrupts it", async () => {
    const tab = await open();
    const { page, click, play, status, choose, reload, text } = tab;
    const thenBack = (act) => () => act().then(() => click("#leave"));
    const acts = {
      "Play it": thenBack(() => click("#try-level")),
      Record: thenBack(() => click("#record")),
      "a Pixl.js replay": thenBack(async () => {
        await choose("#open-replay", "a.replay", TOUR.replace("esp32", "pixl"));
        await soon(() => text("#notice")).toBe("Playing a.replay.");
      }),
      async "the board list"() {
        await page.selectOption("#board", "pixl");
        expect(await text("#notice")).toMatch(/^Your game waits on the ESP32/);
        await page.selectOption("#board", "esp32");
      },
      "the second player's buttons": () => page.check("#rival"),
      "a reload": reload,
      "another window": () => page.evaluate(() => dispatchEvent(new Event("blur"))),
      hiding: () => hide(page),
    };
    for (const [name, act] of Object.entries(acts)) {
      const { steps } = await status();
      await play("Space");
      while ((await status()).steps === steps) await play(100);
      const before = await status();
      await act();
      expect({ name, ...(await status()) }).toEqual({ name, ...before, screen: "pause" });
      expect((await storedSave(tab))[3]).toBeDefined();
    }
    expect([await page.inputValue("#board"), await page.isChecked("#rival")]).toEqual(["esp32", true]);
    expect(await page.isVisible(".rival")).toBe(true);
  });

  test("a game on painted levels goes with the player to another board", async () => {
    const { page, click, play, status } = await open();
    await click("#try-level");
    await play("Space", 1500);
    const before = await status();
    await page.selectOption("#board", "pixl");
    expect([await status(), await page.isVisible(".three")]).toEqual([{ ...before, screen: "pause" }, true]);
  });

  test("a change in the menu outlasts a reload that comes at once", async () => {
    const tab = await open();
    await tab.play("ArrowUp", 100);
    // Whichever row holds a value.
    for (const key of ["ArrowDown", "ArrowRight"]) await tab.play(key, 100);
    expect([await tab.screen(), await stored(tab, "save-esp32")]).toEqual(["menu", null]);
    await tab.reload();
    expect((await storedSave(tab))[1].slice(0, 6)).not.toEqual([0, 3, 0, 0, 0, 0]);
  });

  test("an unreadable save is left alone until the player starts anew, and is then set aside", async () => {
    const newer = '{"version":99}';
    const tab = await open({ kept: { "save-esp32": newer } });
    await tab.play("Space", 600, "Space", 1000);
    const paused = await tab.status();
    expect([await tab.page.isVisible("#unreadable"), await stored(tab, "save-esp32")]).toEqual([true, newer]);
    await tab.click("#anew");
    await tab.reload();
    expect([await tab.status(), await tab.page.isVisible("#unreadable")]).toEqual([paused, false]);
    expect(await stored(tab, "unreadable-save-esp32")).toBe(newer);
  });

  test.each([
    [
      "blocked",
      `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });`,
    ],
    ["full", `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };`],
  ])("with storage %s the page warns, works on from memory, and asks before it closes", async (_, before) => {
    const { page, click, play, status, pass } = await open({ before });
    await click("#canvas");
    expect(await page.isVisible("#storage-warning")).toBe(true);
    await play("Space", 600);
    const game = await status();
    for (const button of ["#try-level", "#leave"]) await click(button);
    await pass();
    expect(await status()).toEqual({ ...game, screen: "pause" });
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(dialog.type()).toBe("beforeunload");
    await dialog.accept();
  });
});
