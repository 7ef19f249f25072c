import { writeSync } from "node:fs";
import { constants } from "node:os";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { UserError } from "../../formats/user-error";
import { renderLines, SMALLEST, textLines, type View } from "./render";

const ENTER = "\x1b[?1049h\x1b[?25l\x1b[2J";
const LEAVE = "\x1b[0m\x1b[?25h\x1b[?1049l";
/** How long the rest of an arrow key's sequence may take, before its first byte counts as Esc. */
export const ESCAPE_MS = 100;

/** A serial console or a container's terminal may not know its size, and says 0 x 0. */
const size = () => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

const fits = () => size().columns >= SMALLEST.columns && size().rows >= SMALLEST.rows;

export function requireTerminal() {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY || process.env.TERM === "dumb") {
    throw new UserError(
      'play needs a terminal. Without one, use "espruino-snake run" or "espruino-snake web".',
    );
  }
  if (!fits()) {
    throw new UserError(
      `the terminal is too small: ${size().columns} x ${size().rows}. Make it at least ${SMALLEST.columns} x ${SMALLEST.rows}.`,
    );
  }
}

interface Listener {
  /** A key's name, such as "left", or else what it typed. */
  onKey(key: string): void;
  /** Just before the process is stopped; or just after, if there was no warning. */
  onSuspend(): void;
  onQuit(status: number): void;
}

/** Takes over the terminal until `close`, or until the process ends in any way. */
export function openTerminal({ onKey, onSuspend, onQuit }: Listener) {
  const { stdin, stdout } = process;
  let shown: string[] = [];
  let isOpen = false;
  const colourBits = stdout.getColorDepth();

  const take = () => {
    isOpen = true;
    shown = [];
    // A shell resets the terminal when a job stops, and Node skips a change to the mode that it last set.
    stdin.setRawMode(false);
    stdin.setRawMode(true);
    // A question that was asked before has paused it.
    stdin.resume();
    stdout.write(ENTER);
  };
  const close = () => {
    if (!isOpen) return;
    isOpen = false;
    try {
      stdin.setRawMode(false);
      writeSync(stdout.fd, LEAVE);
    } catch {
      // The terminal itself is gone.
    }
  };
  /** Returns when the job is in the foreground again. */
  const stop = (pid: number) => {
    process.off("SIGTSTP", onStopSignal);
    process.kill(pid, "SIGTSTP");
    process.on("SIGTSTP", onStopSignal);
    take();
  };
  const suspend = () => {
    onSuspend();
    close();
    // The whole job, as the terminal itself would: the shell waits for npm, and not for this process.
    stop(0);
  };
  // The mode is left as it is: the shell may have the terminal back already.
  const onStopSignal = () => {
    writeSync(stdout.fd, LEAVE);
    onSuspend();
    stop(process.pid);
  };
  /** Overwrites the lines that changed, in one write, and never clears: so nothing flickers. */
  const show = (lines: string[]) => {
    const changes = lines
      .map((line, row) => (line === shown[row] ? "" : `\x1b[${row + 1}H${line}\x1b[K`))
      .join("");
    shown = lines;
    if (changes && isOpen) stdout.write(changes);
  };

  process.on("exit", close);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => onQuit(128 + constants.signals[signal]));
  process.on("SIGTSTP", onStopSignal);
  process.on("SIGCONT", () => {
    if (!isOpen) return;
    onSuspend();
    take();
  });
  for (const stream of [stdin, stdout]) stream.on("error", () => onQuit(1));
  stdin.on("end", () => onQuit(1));
  stdout.on("resize", () => (shown = []));
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.on("keypress", (typed: string | undefined, { name = typed ?? "", ctrl }: Key) => {
    if (!ctrl) return onKey(name);
    if (name === "c" || name === "d") onQuit(name === "c" ? 130 : 0);
    else if (name === "z" && process.platform !== "win32") suspend();
  });
  take();

  return {
    close,
    fits,
    draw: (view: View) => show(renderLines(view, { ...size(), colourBits })),
    tell: (text: string) => show(textLines(text, size().columns - 1, size().rows)),
  };
}
