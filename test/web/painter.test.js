import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatLevels, parseLevels } from "../../targets/formats/level-file";
import { sandbox } from "../support/command";
import { CHROMIUM } from "../support/needs";
import { walledLevel } from "../support/scripts";
import { phone, soon, usePage } from "./browser";
import { cell, ERASE, levelOf, namesIn, paint, pointsOf, PRIZE, START, WALL } from "./painting";

const MARKUP = "<img src=x onerror=alert(1)>";

describe.skipIf(!CHROMIUM)("the painter", () => {
  const open = usePage();

  test("gives out only a playable level, shows its name as the board will, and waits for the player", async () => {
    const tab = await open();
    const { page, click, play, text, status } = tab;
    await paint(tab, WALL, [7, 7]);
    expect([await text("#verdict"), await page.isDisabled("#try-level")]).toEqual([
      expect.stringContaining("faces a wall"),
      true,
    ]);
    await paint(tab, PRIZE, [7, 7]);
    await page.fill("#name", "Café Müller's garden");
    expect(await text("#screen-name")).toBe("CAFE MULLER'");
    await page.fill("#level-goal", "");
    expect(await text("#verdict")).toContain("from 1 to 400");
    await page.fill("#level-goal", "3");

    await click("#try-level");
    await play(20_000);
    expect(await status()).toMatchObject({ screen: "play", steps: 0, head: [6, 7] });
    expect(await text("#sign")).toBe("Any button starts");
    await play("Space", 1200);
    expect((await status()).score).toBeGreaterThan(0);
  });

  test("Undo and Redo take strokes, and leave the name and the goal", async () => {
    const tab = await open();
    await paint(tab, WALL, [10, 3], [14, 3]);
    await paint(tab, ERASE, [12, 3]);
    await tab.page.fill("#name", "Gate");
    await tab.page.fill("#level-goal", "7");
    const row = async () => {
      const { name, goal, tiles } = await levelOf(tab);
      return `${name} ${goal} ${tiles.slice(cell(10, 3), cell(15, 3)).join("")}`;
    };
    await tab.click("#undo");
    expect(await row()).toBe("Gate 7 11111");
    await tab.play("Control+z");
    expect([await row(), await tab.page.isDisabled("#undo")]).toEqual(["Gate 7 00000", true]);
    await tab.play("Control+Shift+z");
    await tab.click("#redo");
    expect(await row()).toBe("Gate 7 11011");
    for (const button of ["#remove-level", "#undo"]) await tab.click(button);
    expect(await row()).toBe("Gate 7 11011");
  });

  test("the start is dragged over walls and leaves them, and a click turns it", async () => {
    const tab = await open();
    await paint(tab, WALL, [10, 5], [10, 9]);
    const { tiles } = await levelOf(tab);
    await paint(tab, START, [6, 7], [10, 7], [20, 7], [20, 0]);
    expect(await levelOf(tab)).toMatchObject({ tiles, head: cell(20, 7), heading: 0 });
    await paint(tab, START, [20, 7]);
    expect(await levelOf(tab)).toMatchObject({ head: cell(20, 7), heading: 1 });
  });

  test("on a phone no message moves the canvas, and a pinch paints nothing", async () => {
    const tab = await open({ ...phone(320, 568), panes: "#editor" });
    await tab.play("ArrowUp", "ArrowLeft", 100);
    // Safari does not hold the page still by itself.
    await tab.page.addStyleTag({ content: "* { overflow-anchor: none }" });
    const places = () =>
      tab.page.$$eval("#canvas, #level-goal", (parts) =>
        parts.map((part) => part.getBoundingClientRect().top),
      );
    const [wall, one, two, further] = await pointsOf(tab, [5, 7], [12, 4], [20, 9], [26, 11]);
    const before = await places();
    await tab.touch("Start", wall);
    await tab.touch("End");
    expect(await tab.text("#verdict")).toContain("Not playable");
    expect(await places()).toEqual(before);
    // Nor does the help above it, as a game starts and ends.
    for (const move of ["Space", 10_000]) {
      await tab.play(move, 100);
      expect(await places()).toEqual(before);
    }

    await tab.click("#undo");
    await tab.touch("Start", one);
    await tab.touch("Start", one, two);
    await tab.touch("Move", one, further);
    await tab.touch("End");
    expect([await tab.page.isDisabled("#undo"), await tab.page.isDisabled("#redo")]).toEqual([true, false]);
  });

  test("a campaign starts from the built-in levels, is put in order, and downloads as --levels takes it", async () => {
    const tab = await open();
    const { page, click, choose, text, download, status } = tab;
    await page.selectOption("#add-level", { label: "All 12 Campaign levels" });
    await page.selectOption("#add-level", { label: "All 12 Campaign levels" });
    await page.selectOption("#add-level", { label: "A copy of this level" });
    expect(await text("#painter-notice")).toMatch(/25 levels, and a game holds 24/);
    await click("#undo");
    await click("#levels button:nth-child(4)");
    const doors = parseLevels(readFileSync("src/levels/campaign/04-doors.txt"), "doors.txt")[0];
    expect(await levelOf(tab)).toEqual({ ...doors, name: "DOORS" });
    await click("#remove-level");

    await choose("#open-level", "mine.txt", formatLevels([walledLevel({ name: "Mine", head: cell(9, 2) })]));
    await soon(() => page.inputValue("#name")).toBe("Mine");
    for (let moves = 0; moves < 11; moves++) await click("#earlier");
    await paint(tab, WALL, [10, 2]);
    expect([await text("#group-verdict"), await page.isDisabled("#save-group")]).toEqual([
      expect.stringMatching(/^Level 1, "Mine", is not playable/),
      true,
    ]);
    await click("#undo");
    await tab.reload();
    expect((await namesIn(tab)).slice(0, 5)).toEqual(["Mine", "MEADOW", "STONES", "FENCE", "BRACKETS"]);

    await click("#try-group");
    expect((await status()).head).toEqual([9, 2]);
    const replay = "mode campaign\nlevel 12\n10 action\n20 expect screen play";
    const box = sandbox({ "campaign.txt": await download("#save-group"), replay });
    expect(await box.run("run", "replay", "--levels", "campaign.txt")).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("a link carries a level to a friend, as text, and leaves the friend's own levels alone", async () => {
    const mine = await open();
    await paint(mine, START, [20, 3]);
    await mine.page.fill("#name", MARKUP);
    await mine.click("#share-level");
    await soon(() => mine.page.inputValue("#link")).toContain("#levels=");
    const link = await mine.page.inputValue("#link");

    const theirs = await open();
    await theirs.page.fill("#name", "Theirs");
    const friend = await theirs.another(link);
    await soon(() => friend.text("#notice")).toBe(`Playing "${MARKUP}" from a link.`);
    expect([await friend.status(), await namesIn(friend)]).toMatchObject([
      { head: [20, 3], steps: 0 },
      ["Theirs"],
    ]);
    await friend.play("Space", 1200);
    const game = await friend.status();
    await friend.reload();
    await soon(friend.status).toEqual({ ...game, screen: "pause" });
    for (let times = 0; times < 2; times++) await friend.click("#adopt");
    expect([await namesIn(friend), await friend.page.locator("img").count()]).toEqual([
      ["Theirs", MARKUP],
      0,
    ]);
    expect(await levelOf(friend)).toEqual(await levelOf(mine));
    await friend.click("#leave");
    expect(friend.page.url()).not.toContain("#");

    for (const broken of [link.slice(0, -9), `${link}%`, link.replace(/=.*/, "=")]) {
      await friend.page.goto(broken);
      await soon(() => friend.text("#notice")).toContain("cut short or damaged");
      await friend.page.selectOption("#board", "esp32");
    }
  });

  test("opens each good file of several, and names each bad one", async () => {
    const tab = await open();
    const files = {
      1: formatLevels([walledLevel({ name: "One" })]),
      2: "",
      3: formatLevels([walledLevel({ name: "Three" })]),
      4: "10 up",
    };
    await tab.page.setInputFiles(
      "#open-level",
      Object.entries(files).map(([name, text]) => ({
        name: `${name}.txt`,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      })),
    );
    await soon(() => tab.text("#painter-notice")).toMatch(/^Opened 2 of 4 files.\n2.txt: .*\n4.txt: /);
    expect(await namesIn(tab)).toEqual(["One", "Three"]);
  });

  test("a double click removes one level, Clear adds no wall, and a reload keeps the place", async () => {
    const tab = await open();
    const { page, click } = tab;
    for (const label of ["An empty level that wraps round", "Level 2: STONES", "Level 3: FENCE"])
      await page.selectOption("#add-level", { label });
    await page.dblclick("#remove-level");
    expect(await namesIn(tab)).toEqual(["My level", "My level", "STONES"]);
    await click("#levels button:nth-child(2)");
    await paint(tab, WALL, [10, 3]);
    await click("#clear-level");
    await page.reload();
    expect([await page.isVisible("#canvas"), (await levelOf(tab)).tiles.includes(WALL)]).toEqual([
      true,
      false,
    ]);
  });

  test("what is painted in two tabs is all kept", async () => {
    const first = await open();
    const second = await first.another();
    await paint(first, WALL, [10, 3]);
    await soon(() => second.page.isEnabled("#undo")).toBe(true);
    await paint(second, PRIZE, [20, 3]);
    await second.page.fill("#name", "Both");
    await soon(() => namesIn(first)).toEqual(["Both"]);
    await first.reload();
    const { tiles } = await levelOf(first);
    expect([tiles[cell(10, 3)], tiles[cell(20, 3)]]).toEqual([WALL, PRIZE]);
  });

  test("the drafts that earlier versions kept still open, and an unreadable one is set aside", async () => {
    const level = walledLevel({ name: "Old", goal: 4, head: cell(9, 2) });
    const draft = JSON.stringify({ ...level, version: 1, tiles: [...level.tiles] });
    expect(await levelOf(await open({ kept: { draft } }))).toEqual(level);
    const levels = JSON.stringify({ version: 1, levels: [{ ...level, tiles: [...level.tiles], id: 0.5 }] });
    expect(await levelOf(await open({ kept: { levels } }))).toEqual(level);

    const tab = await open({ kept: { levels: '{"version":99}' } });
    expect(await tab.text("#painter-notice")).toContain("set aside");
    await paint(tab, WALL, [10, 3]);
    expect(await tab.page.evaluate("localStorage['espruino-snake/unreadable-levels']")).toBe(
      '{"version":99}',
    );
  });
});
