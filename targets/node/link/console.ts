import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../formats/user-error";
import { type Line, openLine } from "./line";

/** Ctrl-U empties the console's line, and Ctrl-P keeps it from echoing the next. Ctrl-C stops a busy program. */
const QUIETLY = "\x15\x10";
const INTERRUPT = " \x03";
/** Small enough for any board's input buffer, so that no flow control is needed. */
const PIECE = 200;
const ANSWER_MS = 6000;

/** JSON in plain ASCII, which is all that the console can be trusted with. */
export const asciiJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export class Silence extends UserError {}

/** Questions and answers on a board's console. Every wait has an end. */
export class BoardConsole {
  /** All that the board has said since the last `forget`. */
  heard = "";
  onData?: (text: string) => void;
  gone = false;
  private line: Line | undefined;

  constructor(
    readonly port: string,
    public baud: number,
  ) {}

  async open() {
    const onData = (text: string) => {
      this.heard = (this.heard + text).slice(-65536);
      this.onData?.(text);
    };
    const line: Line = await openLine(this.port, this.baud, {
      onData,
      onGone: () => void (this.gone ||= this.line === line),
    });
    this.line = line;
    this.gone = false;
  }

  async close() {
    const { line } = this;
    this.line = undefined;
    await line?.close();
  }

  write(text: string) {
    this.line?.write(text);
  }

  forget() {
    this.heard = "";
  }

  requireLine() {
    if (this.gone)
      throw new UserError(`${this.port}: the connection was lost. Check the cable, and run this again.`);
  }

  /** Asks until something answers as Espruino does. An ESP32 may be restarting because its port was opened. */
  async greet(ms: number) {
    for (let waited = 0; waited < ms; waited += 700) {
      if (waited >= 1400) this.write(INTERRUPT);
      try {
        return (await this.ask<number>("1+1", 700)) === 2;
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
      }
    }
    return false;
  }

  /** The value of an expression on the board. */
  async ask<T>(expression: string, ms = ANSWER_MS): Promise<T> {
    const tag = randomUUID().slice(0, 6);
    // The tag is split, so that an echo of the question cannot pass for its answer.
    const say = (value: string) => `print("<"+"${tag}>"+JSON.stringify(${value})+"</>")`;
    this.write(`${QUIETLY}try{${say(`[0,${expression}]`)}}catch(e){${say('[""+e]')}}\n`);
    const pattern = new RegExp(`<${tag}>(.*)</>`);
    let answer: RegExpExecArray | null;
    // The wait starts again while the board is still talking: a long answer is slow at 9600 baud.
    for (
      let quiet = 0, total = 0, before = this.heard;
      !(answer = pattern.exec(this.heard));
      quiet += 5, total += 5
    ) {
      this.requireLine();
      if (this.heard !== before) [quiet, before] = [0, this.heard];
      if (quiet > ms || total > ms * 2)
        throw new Silence(
          `${this.port}: the board stopped answering. Check the cable and its power, and run this again.`,
        );
      await sleep(5);
    }
    let reply: [string | 0, T];
    try {
      reply = JSON.parse(answer[1]) as typeof reply;
    } catch {
      throw new Silence(
        `${this.port}: the board's answer was garbled. Try a shorter cable or another USB port, and run this again.`,
      );
    }
    if (reply[0]) throw new UserError(`${this.port}: the board reported: ${reply[0]}`);
    return reply[1];
  }

  /** Puts a long text in the board's global `_text`, a piece at a time. */
  async send(text: string) {
    await this.ask('(global._text="",0)');
    for (let at = 0; at < text.length; at += PIECE)
      await this.ask(`(_text+=${asciiJson(text.slice(at, at + PIECE))},0)`);
  }

  /** Runs a program in RAM, and returns when it has. */
  async run(code: string) {
    await this.send(code);
    await this.ask("(eval(_text),delete global._text)");
  }

  /** `reset()` stops the program and clears RAM; `load()` does so and starts the one in Storage. */
  async restart(how: "reset" | "load") {
    await this.ask(`(global._old=1,${how}())`);
    // Both take effect when the board next idles, and what arrives meanwhile is lost.
    for (let tries = 0; tries < 10; tries++) {
      await sleep(200);
      if ((await this.greet(15_000)) && !(await this.ask("global._old"))) return;
    }
    throw new UserError(
      `${this.port}: the board did not come back after ${how}(). Power it off and on, and run this again.`,
    );
  }
}
