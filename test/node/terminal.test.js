import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { renderLines } from "../../targets/node/terminal/render";
import { CLI, sandbox } from "../support/command";
import { mockGame } from "../support/mock-game";
import { TMUX } from "../support/needs";

const lookOf = (game) =>
  renderLines({ pixels: game.display.pixels, dim: false, title: "", help: [] }, 80, 24, false)
    .slice(4, 20)
    .map((line) => line.trim())
    .join("\n");

/** Runs `play` in a terminal. When it ends, the shell prints its status and whether the terminal is as it was. */
function play(box, flags = "", { size = [80, 24], env = "" } = {}) {
  const tmux = (...words) =>
    execFileSync(TMUX, ["-u", "-S", box.path("tmux"), "-f", "/dev/null", ...words], {
      cwd: box.folder,
      env: box.env,
      encoding: "utf8",
    });
  writeFileSync(
    box.path("play.sh"),
    `before=$(stty -g)\n${env} sh -c 'echo $$ > pid; exec node ${CLI} play ${flags}'\nstatus=$?\n[ "$before" = "$(stty -g)" ] && echo "restored $status"\nsleep 60`,
  );
  tmux("new-session", "-d", "-x", String(size[0]), "-y", String(size[1]), "sh play.sh");
  let killed = false;
  const kill = () => killed || ((killed = true), tmux("kill-server"));
  onTestFinished(kill);
  const text = () => tmux("capture-pane", "-p").replace(/^ +/gm, "");
  return {
    tmux,
    kill,
    keys: (...keys) => tmux("send-keys", ...keys),
    shows: (what) => vi.waitFor(() => expect(text()).toContain(what), 30_000),
  };
}

describe.skipIf(!TMUX)("play", () => {
  const title = lookOf(mockGame());

  test("shows the game, takes keys, records a replay that run accepts, and quits with 0", async () => {
    const box = sandbox();
    const terminal = play(box, "--seed 1 --speed 1 --record game.replay");
    await terminal.shows("q: quit");
    terminal.keys("Space", "Down", "a");
    await terminal.shows(
      lookOf(mockGame({ seed: 1 }).press("action", "down", "left").until("over").step())
        .split("\n")
        .slice(0, 2)
        .join("\n"),
    );
    terminal.keys("q");
    await terminal.shows("restored 0");
    expect(readFileSync(box.path("game.replay"), "utf8")).toMatch(
      /press action\n\d+ press down\n\d+ press left\n\d+ expect screen over/,
    );
    expect((await box.run("run", "game.replay")).status).toBe(0);
  });

  test("keeps its save for the next time", async () => {
    const box = sandbox();
    const first = play(box);
    await first.shows(title);
    first.keys("w", "s", "s", "d", "w", "w", "a", "q");
    await first.shows("restored 0");
    first.kill();
    await vi.waitFor(() => play(box).shows(lookOf(mockGame({ maze: 2 }))), 40_000);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["Ctrl-C", 130],
  ])("gives the terminal back after %s", async (how, status) => {
    const box = sandbox();
    const terminal = play(box);
    await terminal.shows(title);
    if (how === "Ctrl-C") terminal.keys("C-c");
    else process.kill(Number(readFileSync(box.path("pid"), "utf8")), how);
    await terminal.shows(`restored ${status}`);
    expect(terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}")).toBe("0 1\n");
  });

  test("keeps NO_COLOR, and copes with a terminal that shrinks", async () => {
    const terminal = play(sandbox(), "", { env: "NO_COLOR=1" });
    await terminal.shows(title);
    expect(terminal.tmux("capture-pane", "-p", "-e")).not.toContain("\x1b[");
    terminal.tmux("resize-window", "-x", "50", "-y", "10");
    await terminal.shows("Too small");
    terminal.tmux("resize-window", "-x", "80", "-y", "24");
    await terminal.shows(title);
  });

  test("refuses a terminal that is too small", async () => {
    await play(sandbox(), "", { size: [100, 12] }).shows(
      "too small: 100 x 12. Make it at least 68 x 21.\nrestored 1",
    );
  });
});
