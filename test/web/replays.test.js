import { describe, expect, test } from "vitest";
import { MODES } from "../../targets/edition/modes";
import { formatLevels } from "../../targets/formats/level-file";
import { parseReplay } from "../../targets/formats/replay";
import { keptOf } from "../../targets/simulator/kept-save";
import { sandbox } from "../support/command";
import { CHROMIUM } from "../support/needs";
import { TOUR } from "../support/replays";
import { walledLevel } from "../support/scripts";
import { isInView, phone, soon, usePage } from "./browser";

async function load({ choose, text }, name, replay) {
  await choose("#open-replay", name, replay);
  await soon(() => text("#notice")).toContain(name);
}

describe.skipIf(!CHROMIUM)("replays on the page", () => {
  const open = usePage();

  test("one ends with its score and the picture that run gives, and a failed one says why", async () => {
    const tab = await open();
    await load(tab, "tour.replay", TOUR);
    await tab.pass(5000);
    expect(await tab.text("#notice")).toBe("The replay has ended with a score of 5. 5 expectations held.");
    expect(await tab.picture()).toBe((await sandbox({ tour: TOUR }).run("run", "tour")).stdout);
    await load(tab, "<b>bad.replay", "10 expect score 3");
    await tab.pass(100);
    expect(await tab.text("#notice")).toBe("<b>bad.replay:1: at 10 ms, expected score 3, but it was 0");
    await load(tab, "stick.replay", "controls joystick\n10 action\n100 up\n4000 expect screen over");
    await tab.pass(5000);
    expect(await tab.text("#notice")).toContain("1 expectation held");
  });

  test("one from a Pixl.js with every mode fits the page's Pixl.js", async () => {
    const tab = await open();
    await load(
      tab,
      "full.replay",
      `board pixl\nmodes ${MODES}\nmode rush\n10 action\n900 expect screen play`,
    );
    await tab.pass(1000);
    expect(await tab.text("#notice")).toContain("1 expectation held");
  });

  test("one has a position that can be moved, a pause and a faster speed", async () => {
    const tab = await open();
    const { page, click, play, text, screen } = tab;
    await load(tab, "tour.replay", TOUR);
    await play(1000, "Space", 1000);
    expect([await text("#time"), await text("#pause-replay")]).toEqual(["0:01 / 0:04", "Play"]);
    for (const button of ["#speed", "#pause-replay"]) await click(button);
    await play(1000);
    expect([await text("#time"), await text("#speed")]).toEqual(["0:03 / 0:04", "2×"]);
    await page.fill("#position", "1550");
    expect([await screen(), await text("#time")]).toEqual(["pause", "0:01 / 0:04"]);
    await page.press("#position", "ArrowRight");
    expect(await text("#time")).toBe("0:02 / 0:04");
    await page.fill("#position", "4000");
    expect([await screen(), await text("#notice")]).toEqual(["over", expect.stringContaining("score of 5")]);
    await click("#pause-replay");
    await play(100);
    expect([await screen(), await text("#time")]).toEqual(["play", "0:00 / 0:04"]);
  });

  test("a recording has a sign and a Stop, outlasts another and a reload, and run accepts it", async () => {
    const { page, click, play, text, reload, download, screen } = await open();
    for (const button of ["#try-level", "#record"]) await click(button);
    await play("Space", 1200);
    expect([await page.isVisible("#stop"), await text("#recording b")]).toEqual([true, "Recording 0:01"]);
    await click("#record");
    expect([await screen(), await page.isVisible("#stop")]).toEqual(["pause", false]);
    const stopped = await download("#save-replay");
    await click("#record");
    await play("Space", 700, "ArrowUp", 300);
    await reload();

    const interrupted = await download("#recordings li:nth-child(1) :text('Download')");
    expect(await download("#recordings li:nth-child(2) :text('Download')")).toEqual(stopped);
    expect(String(stopped)).toMatch(/^campaign ".*expect screen play/ms);
    expect(String(interrupted)).toMatch(/press up.*expect screen pause/s);
    expect(await sandbox({ interrupted }).run("run", "interrupted")).toMatchObject({ status: 0, stderr: "" });
    await click("#recordings li:nth-child(2) :text('Watch')");
    await play(2000);
    expect(await text("#notice")).toMatch(/score of \d+\. 5 expectations held\.$/);

    page.once("dialog", (dialog) => dialog.accept());
    await click("#recordings li:nth-child(1) :text('Delete')");
    expect(await download("#recordings li:only-child :text('Download')")).toEqual(stopped);
  });

  test("a recording has all the player's settings, even after a replay, and is listed by its best score", async () => {
    const tab = await open({ kept: { "save-esp32": keptOf("[2,[0,5,0,0,0,0,2,1],[]]") } });
    const { page, click, play, text, download, status } = tab;
    await load(tab, "other.replay", "speed 2\nmaze 3\n5000 end");
    await click("#record");
    await play("Space");
    for (let now = await status(); now.score === 0 && now.screen === "play"; now = await status()) {
      const [dx, dy] = now.food.map((at, axis) => at - now.head[axis]);
      const along = dx < 0 ? "ArrowLeft" : "ArrowRight";
      const across = dy < 0 || (dy === 0 && now.head[1] > 6) ? "ArrowUp" : "ArrowDown";
      await play(dy === 0 ? along : across, 40);
    }
    await play(20_000);
    const { score } = await status();
    await play("Space", 100);
    await click("#stop");
    expect([score > 0, await text("#recordings span")]).toEqual([
      true,
      expect.stringMatching(`score ${score}$`),
    ]);
    const { setup } = parseReplay(await download("#save-replay"), "a.replay");
    expect(setup).toMatchObject({ speed: 6, maze: 1, skill: 3, arena: 2 });

    page.once("dialog", (dialog) => dialog.accept());
    await click("#recordings :text('Delete')");
    await play(0);
    expect(await page.isVisible("#save-replay")).toBe(false);
  });

  test("a double click starts one recording, an empty one is not kept, and whatever ends one says so", async () => {
    const { page, click, play, text } = await open();
    await page.dblclick("#record");
    expect(await text("#record")).toBe("Stop");
    await click("#record");
    expect([await text("#notice"), await text("#recordings")]).toEqual([
      expect.stringMatching(/^Nothing/),
      "",
    ]);
    await click("#record");
    await play("Space", 500);
    await page.check("#rival");
    expect(await text("#notice")).toBe("The recording has ended, and is kept under Replays.");
    expect(await page.locator("#recordings li").count()).toBe(1);
  });

  test("a refused replay is not said to be playing, and its refusal goes with the next action", async () => {
    const { choose, text, play } = await open();
    await choose("#open-replay", "far.replay", "level 20\n10 action");
    await soon(() => text("#replay-notice")).toContain("no level 20");
    expect(await text("#notice")).toBe("");
    await play("Space");
    expect(await text("#replay-notice")).toBe("");
  });

  test.each([
    ["upright", phone(390, 844)],
    ["on its side", phone(844, 390)],
  ])("on a phone held %s, a refusal and a playback are both in view", async (_, options) => {
    const tab = await open(options);
    await tab.page.locator("#record").scrollIntoViewIfNeeded();
    await tab.choose("#open-replay", "bad.replay", "10 jump");
    await soon(() => isInView(tab.page, "#replay-notice")).toBe(true);
    await load(tab, "tour.replay", TOUR);
    for (const ms of [100, 5000]) {
      await tab.pass(ms);
      for (const part of ["#screen", "#transport", "#notice"])
        expect(await isInView(tab.page, part), part).toBe(true);
    }
  });

  test("a wrong file is named for what it is, and the game goes on", async () => {
    const { choose, text, play, screen } = await open();
    const level = formatLevels([walledLevel({})]);
    const jpeg = Buffer.from("ffd8ffe000104a46494600010100000100010000", "hex");
    await play("Space");
    for (const [input, notice, name, contents, message] of [
      ["#open-replay", "#replay-notice", "empty.replay", "", /empty/],
      [
        "#open-replay",
        "#replay-notice",
        "map.txt",
        level.split("\n\n")[1],
        /a level.*open it under Paint levels$/,
      ],
      ["#open-replay", "#replay-notice", "photo.jpg", jpeg, /JPEG/],
      ["#open-replay", "#replay-notice", "colon.replay", "10 up\n:\n20 jump", /:3: "jump"/],
      ["#open-level", "#painter-notice", "photo.jpg", jpeg, /JPEG/],
      ["#open-level", "#painter-notice", "tour.txt", TOUR, /a replay.*load it under Replays$/],
      ["#open-level", "#painter-notice", "huge.txt", "#".repeat(70_000), /too large/],
    ]) {
      await choose(input, name, contents);
      await soon(async () => (await text(notice)).replace(name, "")).toMatch(message);
    }
    expect(await screen()).toMatch(/^(play|pause)$/);
  });
});
