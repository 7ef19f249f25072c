import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { keptOf, saveIn } from "../../../targets/simulator/kept-save";
import { CLI, expectRefusal, sandbox } from "../../support/command";
import { TMUX } from "../../support/needs";

const [MENUS, PLAYING, PAUSED] = ["Space: play, choose", "Space: pause", "steer   Space: play"];
/** A game that goes on until it is stopped. */
const ENDLESS = "--maze 2 --speed 1";

let terminals = 0;

/** Runs a shell's command in a terminal of its own. */
function terminalFor(box, command, [columns, rows] = [80, 24]) {
  const socket = box.path(`tmux${terminals++}`);
  const tmux = (...words) =>
    execFileSync(TMUX, ["-u", "-S", socket, "-f", "/dev/null", ...words], {
      cwd: box.folder,
      env: { ...box.env, LANG: "C.UTF-8", LC_ALL: "" },
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-x", String(columns), "-y", String(rows), command);
  onTestFinished(() => tmux("kill-server"));
  const text = () => tmux("capture-pane", "-p", "-J").replace(/^ +| +$/gm, "");
  const shows = (what) => vi.waitFor(() => expect(text()).toMatch(what), 300_000);
  const keys = (...names) => tmux("send-keys", ...names);
  return { tmux, shows, keys, start: () => shows(MENUS).then(() => (keys("Space"), shows(PLAYING))) };
}

/** Runs `play`. When it ends, the shell prints its status and whether the terminal is as it was. */
function play(box, flags = "", { size, env = "", cli = CLI } = {}) {
  const name = `play${terminals}`;
  writeFileSync(
    box.path(name),
    `before=$(stty -g)\n${env} sh -c 'echo $$ > ${name}.pid; exec node ${cli} play ${flags}'\nstatus=$?\n[ "$before" = "$(stty -g)" ] && echo "restored $status"\nsleep 180`,
  );
  const signal = (how) => process.kill(Number(readFileSync(box.path(`${name}.pid`), "utf8")), how);
  return { ...terminalFor(box, `sh ${name}`, size), signal };
}

const keptPath = (box) => box.path("state/espruino-snake/simulator-esp32.json");
const saveOf = (box) => JSON.parse(saveIn(readFileSync(keptPath(box), "utf8")));
function keep(box, kept) {
  mkdirSync(dirname(keptPath(box)), { recursive: true });
  writeFileSync(keptPath(box), kept);
}

/** A clone whose firmware can be edited. `add` puts one line at its end, and returns where that is. */
function clone(box) {
  for (const name of [
    "dist",
    "src",
    "hal",
    "targets",
    ...readdirSync(".").filter((each) => each.endsWith(".json")),
  ])
    cpSync(name, box.path(`clone/${name}`), { recursive: true });
  symlinkSync(
    join(dirname(createRequire(import.meta.url).resolve("commander")), ".."),
    box.path("clone/node_modules"),
  );
  const file = box.path("clone/targets/firmware.ts");
  const sound = readFileSync(file, "utf8");
  return {
    cli: box.path("clone/dist/cli.js"),
    add(line) {
      writeFileSync(file, sound);
      appendFileSync(file, `${line}\n`);
      return `targets/firmware.ts:${sound.split("\n").length}`;
    },
  };
}
const THROWS = 'setTimeout(() => { throw new Error("boom"); }, 300);';
const COUNTER = `import { openBoard } from "espruino-snake/hal";
const { buttons, store } = openBoard();
buttons.listen(() => {
  store.save(String(Number(store.load().text) + 1));
  print("pressed " + store.load().text);
});`;

describe.skipIf(!TMUX)("play", () => {
  test("shows the game, takes keys, records a replay that run accepts, and quits with 0", async () => {
    const box = sandbox();
    const terminal = play(box, `--seed 1 ${ENDLESS} --record game.replay`);
    await terminal.shows(/[\u2801-\u28ff][^]*q: quit/);
    terminal.keys("Space", "Down", "ф");
    await terminal.shows(PLAYING);
    terminal.keys("C-d");
    await terminal.shows("restored 0");
    expect(readFileSync(box.path("game.replay"), "utf8")).toMatch(
      /press action\n\d+ press down\n\d+ press left\n\d+ expect screen play/,
    );
    expect(await box.run("run", "game.replay")).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["C-c", 130],
    ["Escape", 0],
  ])("keeps a running game and gives the terminal back after %s", async (how, status) => {
    const box = sandbox();
    const terminal = play(box, ENDLESS);
    await terminal.start();
    if (how.startsWith("SIG")) terminal.signal(how);
    else terminal.keys(how);
    await terminal.shows(`restored ${status}`);
    expect(terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}")).toBe("0 1\n");
    await play(box).shows(PAUSED);
  });

  test("takes q in play for a pause, and for Left once the keyboard has shown itself as AZERTY", async () => {
    const box = sandbox();
    const terminal = play(box, `${ENDLESS} --record a.replay`);
    await terminal.start();
    terminal.keys("q");
    await terminal.shows(/Space: play {3}q: quit\s+q again quits/);
    terminal.keys("z", "q");
    await terminal.shows("Z Q S D: steer   Space: play   Esc: quit");
    terminal.keys("Escape");
    await terminal.shows("restored 0");
    expect(readFileSync(box.path("a.replay"), "utf8")).toMatch(/pause\n\d+ press up\n\d+ press left\n/);
  });

  test("twice at once keeps what each saved, when both end at the same moment", async () => {
    const box = sandbox();
    const both = [play(box, ENDLESS), play(box, "--level 5 --mode classic")];
    await Promise.all([both[0].start(), both[1].shows(MENUS)]);
    keep(box, keptOf("[1,[0,3,0,0,0,0],[[77]]]"));
    both.forEach(({ signal }) => signal("SIGHUP"));
    await Promise.all(both.map(({ shows }) => shows("restored 129")));
    const [, settings, records, paused] = saveOf(box);
    expect([settings[5], records[0][0], !!paused]).toEqual([4, 77, true]);
  });

  test("offers to put an unreadable save aside, and then takes keys", async () => {
    const box = sandbox();
    keep(box, "{torn");
    const answer = async (...keys) => {
      const terminal = play(box, ENDLESS);
      await terminal.shows("start a new one? [y/N]");
      terminal.keys(...keys);
      return terminal;
    };
    await (await answer("Enter")).shows(/left as it was[^]*restored 1/);
    const agreed = await answer("y", "Enter");
    await agreed.start();
    agreed.keys("C-c");
    await agreed.shows("restored 130");
    const folder = dirname(keptPath(box));
    const aside = readdirSync(folder).find((name) => name.endsWith(".unreadable"));
    expect(readFileSync(join(folder, aside), "utf8")).toBe("{torn");
  });

  test("stops its whole job on Ctrl-Z, as npm start needs, and comes back paused", async () => {
    const terminal = terminalFor(sandbox(), "sh -i");
    terminal.keys(`sh -c 'node ${CLI} play ${ENDLESS}; true'`, "Enter");
    await terminal.start();
    terminal.keys("C-z");
    await terminal.shows(/stopped|suspended/i);
    terminal.keys("fg", "Enter");
    await terminal.shows(PAUSED);
    terminal.keys("Space");
    await terminal.shows(PLAYING);
  });

  test.each(["SIGTSTP", "SIGSTOP"])(
    "comes back paused after %s from outside, and takes keys",
    async (signal) => {
      const box = sandbox();
      const terminal = terminalFor(box, "bash --norc");
      terminal.keys(`sh -c 'echo $$ > pid; exec node ${CLI} play ${ENDLESS}'`, "Enter");
      await terminal.start();
      process.kill(Number(readFileSync(box.path("pid"), "utf8")), signal);
      await terminal.shows(/stopped/i);
      terminal.keys("fg", "Enter");
      await terminal.shows(PAUSED);
      terminal.keys("Space");
      await terminal.shows(PLAYING);
    },
  );

  test("takes a terminal that says 0 x 0 for one of 80 x 24", async () => {
    await terminalFor(sandbox(), `stty rows 0 cols 0; node ${CLI} play ${ENDLESS}`).start();
  });

  test("writes a save that is a symbolic link where the link leads", async () => {
    const box = sandbox();
    mkdirSync(dirname(keptPath(box)), { recursive: true });
    symlinkSync("../../synced.json", keptPath(box));
    const terminal = play(box, ENDLESS);
    await terminal.start();
    terminal.keys("Escape");
    await terminal.shows("restored 0");
    expect([readlinkSync(keptPath(box)), existsSync(box.path("synced.json"))]).toEqual([
      "../../synced.json",
      true,
    ]);
    await play(box).shows(PAUSED);
  });

  test("tells the file and line of an exception, and records a replay that throws it again", async () => {
    const box = sandbox();
    const { cli, add } = clone(box);
    const place = add(THROWS);
    await play(box, "--record bug.replay", { cli }).shows(
      new RegExp(`Error: boom\nat ${place}\n[^]*restored 1`),
    );
    const { stderr, status } = await box.start(["run", "bug.replay"], { cli }).done;
    expect([stderr, status]).toEqual([
      expect.stringContaining(`uncaught at 300 ms: Error: boom\n  at ${place}\n`),
      1,
    ]);
  });

  test("--watch shows what is wrong with each change, and resumes the game when it is mended", async () => {
    const box = sandbox();
    const { cli, add } = clone(box);
    const terminal = play(box, `--watch ${ENDLESS}`, { cli });
    await terminal.start();
    await terminal.shows(new RegExp(`${add("const = 1;")}[^]*Waiting for a change`));
    await terminal.shows(`boom\nat ${add(THROWS)}`);
    add("");
    await terminal.shows(PAUSED);
  });

  test("--entry plays another program, shows what it prints, and keeps its save apart", async () => {
    const box = sandbox({ "count.ts": COUNTER });
    for (const count of [1, 2]) {
      const terminal = play(box, "--entry count.ts --board pixl");
      await terminal.shows("Space: Action");
      terminal.keys("Space");
      await terminal.shows(`pressed ${count}`);
      terminal.keys("q");
      await terminal.shows("restored 0");
    }
    expect(readdirSync(dirname(keptPath(box)))).toEqual(["simulator-pixl.count.json"]);
  });

  test("--entry --watch outlasts a program that never returns", async () => {
    const box = sandbox({ "a.ts": "setTimeout(() => { for (;;); }, 50);" });
    const terminal = play(box, "--entry a.ts --watch");
    await terminal.shows(/a\.ts: the program ran for 5 s[^]*Waiting for a change/);
    box.write("a.ts", 'print("mended");');
    await terminal.shows("mended");
  });

  test("--entry records a replay that run accepts", async () => {
    const box = sandbox({ "count.ts": COUNTER });
    const terminal = play(box, "--entry count.ts --board pixl --record a.replay");
    await terminal.shows("Space: Action");
    terminal.keys("Space", "q");
    await terminal.shows(/run a\.replay --entry count\.ts\s+restored 0/);
    expect(await box.run("run", "a.replay", "--entry", "count.ts")).toMatchObject({
      status: 0,
      stderr: "pressed 1\n",
    });
  });

  test("keeps NO_COLOR, and copes with a terminal that shrinks", async () => {
    const terminal = play(sandbox(), "", { env: "NO_COLOR=1" });
    await terminal.shows(MENUS);
    expect(terminal.tmux("capture-pane", "-p", "-e")).not.toContain("\x1b[");
    terminal.tmux("resize-window", "-x", "50", "-y", "10");
    await terminal.shows("Too small");
    terminal.tmux("resize-window", "-x", "80", "-y", "24");
    await terminal.shows(MENUS);
  });

  test("refuses a terminal that is too small", async () => {
    await play(sandbox(), "", { size: [100, 12] }).shows(
      "too small: 100 x 12. Make it at least 68 x 21.\nrestored 1",
    );
  });
});

test("play refuses to record what it rebuilds", async () => {
  expectRefusal(await sandbox().run("play", "--watch", "--record", "a"), /cannot be used with/);
});
