import { describe, expect, onTestFinished, test, vi } from "vitest";
import { expectRefusal, sandbox } from "../support/command";
import { CHROMIUM } from "../support/needs";
import { PONG, RALLY_MS } from "../support/pong";
import { soon, stored, usePage } from "./browser";

async function serve(box, ...flags) {
  const server = box.start(["web", "--port", "0", ...flags]);
  onTestFinished(() => void server.child.kill());
  return vi.waitFor(() => /http:\S+\//.exec(server.stdout)[0], 120_000);
}

describe.skipIf(!CHROMIUM)("web --entry", () => {
  const open = usePage();

  test("plays the program, and keeps its save apart from the game's", async () => {
    const url = await serve(sandbox({ "pong.ts": PONG }), "--entry", "pong.ts", "--board", "pixl");
    const tab = await open({ url, panes: "#inspector" });
    await tab.play("Space", ...Array(5).fill([100, "ArrowDown"]).flat(), RALLY_MS);
    expect(await stored(tab, "save-pixl.pong")).toMatch(/\d+ 1\\n/);
    expect([await stored(tab, "save-pixl"), await tab.page.isVisible("#install")]).toEqual([null, false]);
  });

  test("with --watch shows each change, each build error, and the line of an exception", async () => {
    const box = sandbox({ "a.ts": 'print("first");' });
    const tab = await open({ url: await serve(box, "--entry", "a.ts", "--watch"), realTime: true });
    const text = (selector) => () => tab.page.textContent(selector);
    await soon(text("#console")).toBe("first");
    box.write("a.ts", "const = 1;");
    await soon(text("#notice")).toMatch(/^a\.ts:1: /);
    box.write("a.ts", '\nthrow new Error("boom");');
    await soon(text("#notice")).toMatch(/boom\s+at a\.ts:2/);
  });
});

test("web refuses wiring flags for the game, whose page has its own", async () => {
  expectRefusal(await sandbox().run("web", "--board", "pixl"), /need --entry/);
});
