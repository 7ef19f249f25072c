import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import { UserError } from "../formats/user-error";
import type { Line } from "./line";
import { adviceOn, CLOSE_OTHER_READERS } from "./symptoms";

// A console runs whatever reaches it, so code is never typed at it. It goes into the global `_sq` as base64, which
// means nothing if a garbled quote lets it out of its string. The board tells the CRC-32 of `_sq` after each line,
// and checks it again before it runs it. An answer has a CRC too, and stays in `_sr` under its number `_sn`, so a
// question that is sent again is answered again but not run again.
//
// The program on the board may print anything meanwhile. So each reply is `<TAG...>`, with a tag that is drawn
// afresh for each connection, and nothing without it is listened to.

/** The escape code empties the console's input, open brackets and all, and Ctrl-P keeps it from echoing the next. */
const QUIETLY = "\x1b[2H\x10";
const CTRL_C = "\x03";
/** A board may put these, XON and XOFF, in the middle of anything. */
const FLOW_CONTROL = /[\x11\x13]/g; // eslint-disable-line no-control-regex

/** The smallest input buffer of any board. A line is sent only when the last has been answered. */
const SHORTEST_LINE = 128;
const LONGEST_LINE = 512;
const ANSWER_MS = 3000;
const KNOCK_MS = 700;
const TRIES_A_LINE = 3;
const ROUNDS = 5;

export const checksumOf = (text: string) => crc32(toBytes(text));

/** The line failed, or the user stopped it. The board itself made no objection. */
export class LineError extends UserError {
  constructor(
    port: string,
    readonly event: string,
    readonly fix = "",
  ) {
    super(`${port}: ${event}. ${fix}`.trim());
  }
}

const pieceStart = (at: number, isRetry: boolean) =>
  `${QUIETLY}_sq${at === 0 ? "=" : isRetry ? `=_sq.substr(0,${at})+` : "+="}"`;

const question = (expression: string, number: number, tag: string) =>
  `if(global._sn!=${number}){try{_sr=[0,${expression}]}catch(e){_sr=[""+e]}_sn=${number};_sr=JSON.stringify(_sr)}` +
  `print("<${tag}="+E.CRC32(_sr)+_sr)`;

const randomTag = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(3)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

function answerIn<T>(said: string, number: number, tag: string) {
  const [, checksum, json] = new RegExp(`<${tag}=(\\d+)(\\[.*\\])\r\n<${tag}#${number}>`).exec(said) ?? [];
  if (!json || Number(checksum) !== checksumOf(json)) return undefined;
  const [thrown, value] = JSON.parse(json) as [string | 0, T];
  return { thrown, value };
}

/** Questions and answers on a board's console, safe from a garbled byte either way. Every wait has an end. */
export class BoardConsole {
  /** The last of what the board has said. */
  heard = "";
  private lineBytes = SHORTEST_LINE;
  private asked = 0;
  private mayStop = true;
  private readonly tag = randomTag();

  constructor(
    readonly port: string,
    private readonly line: Line,
    private readonly baud: number,
    private readonly signal: AbortSignal,
  ) {}

  now() {
    return this.line.now();
  }

  /** Lets lines grow, once it is known how much the board can take in at a time. */
  fitTo(bufferBytes: number) {
    this.lineBytes = Math.min(bufferBytes, LONGEST_LINE);
  }

  /** Code that prints a reply of this kind. Its value is an expression, so that an echo cannot pass for it. */
  printing(kind: string, value = "0") {
    return `print("<${this.tag}${kind}"+${value}+">")`;
  }

  /** The values of the replies of this kind in what the board said. They are whole numbers. */
  repliesIn(said: string, kind: string) {
    return Array.from(said.matchAll(new RegExp(`<${this.tag}${kind}(\\d+)>`, "g")), ([, value]) =>
      Number(value),
    );
  }

  /** What the board said, less its replies to us. */
  withoutReplies(said: string) {
    return said.replace(new RegExp(`<${this.tag}.*\r\n`, "g"), "");
  }

  /** The error for an event on this line. What the board has said of its cause comes before the usual `fix`. */
  fault(event: string, fix: string) {
    return new LineError(this.port, event, adviceOn(this.heard) ?? fix);
  }

  /** Listens for `ms`, or until what has come satisfies `isDone`, and returns that. */
  async listen(ms: number, isDone = (_text: string) => false) {
    let text = "";
    for (const deadline = this.now() + ms; !isDone(text) && this.now() < deadline;) {
      if (this.mayStop && this.signal.aborted) throw new LineError(this.port, "stopped");
      const more = (await this.line.read(Math.min(deadline - this.now(), 100)))?.replace(FLOW_CONTROL, "");
      if (more === undefined) throw this.fault("the connection was lost", "Check the cable, and try again.");
      text += more;
      this.heard = (this.heard + more).slice(-16384);
    }
    return text;
  }

  /** Knocks for `ms`, and says whether Espruino answered. A board that is starting is left to finish. */
  async greet(ms: number) {
    const knock = `${QUIETLY}_sn=0;${this.printing("hi", `(_sn+${++this.asked})`)}\n`;
    const isAnswered = (text: string) => this.repliesIn(text, "hi").includes(this.asked);
    for (const deadline = this.now() + ms; this.now() < deadline;) {
      await this.line.write(knock);
      if (isAnswered(await this.listen(KNOCK_MS, isAnswered))) return true;
    }
    return false;
  }

  /** Breaks into a program that never lets the console in. On a line with text on it, or Espruino on Linux exits. */
  interrupt() {
    return this.line.write(` ${CTRL_C}`);
  }

  /** The value of an expression, which the board runs once and may take `ms` over. */
  async ask<T>(expression: string, ms = ANSWER_MS): Promise<T> {
    const number = ++this.asked;
    const code = btoa(question(expression, number, this.tag));
    const pieceEnd = `";${this.printing(":", "E.CRC32(_sq)")}\n`;
    const runLine = `${QUIETLY}E.CRC32(_sq)==${checksumOf(code)}&&eval(atob(_sq));${this.printing("#", `${number}`)}\n`;
    let [sent, failures, silences, rounds] = [0, 0, 0, 0];
    for (;;) {
      let said: string;
      if (sent < code.length) {
        const start = pieceStart(sent, failures > 0);
        const end = Math.min(code.length, sent + this.lineBytes - start.length - pieceEnd.length);
        said = await this.exchange(start + code.slice(sent, end) + pieceEnd, ":", ANSWER_MS);
        if (this.repliesIn(said, ":").includes(checksumOf(code.slice(0, end)))) {
          [sent, failures, silences] = [end, 0, 0];
          continue;
        }
      } else {
        said = await this.exchange(runLine, "#", ms, number);
        const answer = answerIn<T>(said, number, this.tag);
        if (answer?.thrown) throw new UserError(`${this.port}: the board reported: ${answer.thrown}`);
        if (answer) return answer.value;
      }
      silences = said ? 0 : silences + 1;
      // A fault may have spoilt what the board already had.
      if (++failures === TRIES_A_LINE) [sent, failures, rounds] = [0, 0, rounds + 1];
      if (rounds === ROUNDS || silences === TRIES_A_LINE) throw this.failure(silences === TRIES_A_LINE);
    }
  }

  /** Runs a program in the board's RAM. */
  async run(code: string) {
    await this.ask(`(eval(${JSON.stringify(code)}),0)`, 15_000);
  }

  /** Does what must be done on the way out, even after the user has asked to stop. */
  async regardless<T>(task: () => Promise<T>) {
    const { mayStop } = this;
    this.mayStop = false;
    return task().finally(() => (this.mayStop = mayStop));
  }

  /** Takes our globals off a board that is still listening, and closes the line. */
  async close() {
    const tidy = `${QUIETLY}delete _sq;delete _sr;delete _sn;${this.printing("end")}\n`;
    await this.regardless(() => this.exchange(tidy, "end", KNOCK_MS)).catch(() => {});
    await this.line.close();
  }

  private failure(isSilent: boolean) {
    return isSilent
      ? this.fault("the board stopped answering", `Check the cable and its power. ${CLOSE_OTHER_READERS}`)
      : this.fault(
          "the line garbles what is sent",
          `Try a shorter cable or another USB port. ${CLOSE_OTHER_READERS}`,
        );
  }

  /** Sends a line, and listens for a reply of this kind: with this value, if one is given. */
  private async exchange(text: string, kind: string, ms: number, value?: number) {
    await this.line.write(text);
    // Time for this line to get there, and for a long answer to come back.
    const travel = ((text.length + 2 * LONGEST_LINE) * 10_000) / this.baud;
    return this.listen(ms + travel, (said) =>
      this.repliesIn(said, kind).some((each) => value === undefined || each === value),
    );
  }
}
