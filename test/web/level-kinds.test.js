import { describe, expect, test } from "vitest";
import { Thing } from "../../src/engine/things";
import { cellsWith } from "../../targets/formats/level";
import { formatLevels } from "../../targets/formats/level-file";
import { isThing } from "../../targets/formats/tiles";
import { CHROMIUM } from "../support/needs";
import { walledLevel } from "../support/scripts";
import { soon, usePage } from "./browser";
import { cell, levelOf, namesIn, paint, PRIZE, START, WALL } from "./painting";

describe.skipIf(!CHROMIUM)("the painter's other kinds of level", () => {
  const open = usePage();

  test("an Adventure level has that mode's tiles, numbers and checks, outlasts a reload, and plays", async () => {
    const tab = await open();
    const { page, click, play, text, status, screen } = tab;
    await page.selectOption("#kind", "adventure");
    expect(await text("#verdict")).toContain("add a prize or a feast");
    await paint(tab, PRIZE, [28, 2]);
    await paint(tab, Thing.PortalA, [3, 3], [8, 7]);
    expect(await text("#verdict")).toContain("no partner");
    await paint(tab, Thing.PortalA, [20, 10]);
    await page.fill("#level-length", "1000000000");
    expect(await text("#verdict")).toContain("length must be a whole number from 3 to 30");
    await page.fill("#level-length", "9");
    expect(await text("#verdict")).toContain("needs 8 empty cells behind it");
    await page.fill("#level-length", "5");
    await page.fill("#level-par", "77");

    await page.selectOption("#kind", "campaign");
    expect(await text("#verdict")).toContain("only Adventure has this tile");
    await click("#undo");
    await tab.reload();
    const level = await levelOf(tab);
    expect([cellsWith(level, isThing), level.length, level.par]).toEqual([[cell(8, 7), cell(20, 10)], 5, 77]);

    await click("#try-level");
    expect(await status()).toMatchObject({ screen: "ready", length: 5 });
    while ((await screen()) === "ready") await play("Space");
    while ((await status()).steps < 2) await play(50);
    expect((await status()).head).toEqual([21, 10]);
    await click("#record");
    expect([await text("#record"), await text("#replay-notice")]).toEqual(["Stop", ""]);
  });

  test("each built-in Adventure level can be taken as a start, and is playable", async () => {
    const { page, text } = await open();
    await page.selectOption("#add-level", { label: "All 24 Adventure levels" });
    expect([await text("#group-title"), await text("#group-verdict")]).toEqual([
      "All 24 Adventure levels",
      "",
    ]);
  });

  test("a maze is tried at once, joins the player's game and its recordings, and can be left out", async () => {
    const tab = await open();
    const { page, click, play, text, status, download } = tab;
    await page.selectOption("#add-level", { label: "An empty maze" });
    await paint(tab, START, [20, 3]);
    await paint(tab, WALL, [10, 10]);
    expect(await page.isVisible("#renew")).toBe(true);
    await click("#try-level");
    expect(await status()).toMatchObject({ screen: "play", head: [20, 3] });

    await click("#leave");
    // In the menu, back from the first maze to the last.
    await play("ArrowUp", 100, "ArrowDown", 100, "ArrowDown", 100, "ArrowLeft", 100);
    await click("#record");
    await play("Space", 100);
    expect((await status()).head).toEqual([20, 3]);
    await click("#stop");
    expect(String(await download("#save-replay"))).toMatch(/^maze 8$/m);
    await click("#recordings :text('Watch')");
    await play(1000);
    expect(await text("#notice")).toContain("5 expectations held");

    await page.uncheck("#own-mazes");
    await play("Space", 100);
    expect((await status()).head).not.toEqual([20, 3]);
  });

  test("mazes stay mazes through a file and a link", async () => {
    const mine = await open();
    await mine.choose("#open-level", "mazes.txt", formatLevels([walledLevel({ name: "Box" })]));
    await soon(() => mine.text("#levels")).toBe("Maze 1");
    await mine.click("#share-level");
    await soon(() => mine.page.inputValue("#link")).toContain("#mazes=");
    const friend = await (await open()).another(await mine.page.inputValue("#link"));
    await soon(() => friend.text("#notice")).toBe('Playing "Box" from a link.');
    await friend.click("#adopt");
    expect([await friend.text("#levels"), await namesIn(friend)]).toEqual(["Maze 1", ["Box"]]);
  });
});
