import { answersAs, boardAnswering, BOARDS } from "../boards";
import { UserError } from "../formats/user-error";
import { NoEspruino } from "./blank-board";
import { BoardConsole } from "./console";
import type { Host } from "./host";
import type { Port } from "./line";
import { adviceOn, bluetoothAdvice, CLOSE_OTHER_READERS, showsEspruino } from "./symptoms";

const OLDEST_FIRMWARE = "2v27";
/** The game avoids the faults of earlier versions, but the compiler does not mend them in other programs. */
export const OLDEST_FOR_OWN_PROGRAMS = "2v29";

/** Espruino's Linux build, which stands in for any board. */
export const STAND_IN = "LINUX";

/** Opening the port restarts an ESP32. No boot takes this long, so a program that stays deaf is stuck. */
const BOOT_MS = 8000;
const FIRST_TRY_MS = 4200;
const TRY_MS = 1400;

export interface Connection {
  board: BoardConsole;
  /** `process.env.BOARD` and `.VERSION`. */
  name: string;
  firmware: string;
  isWire: boolean;
}

/** What is known beforehand. */
export interface Expected {
  board?: string;
  baud?: number;
}

function speedsFor(port: Port, { board, baud }: Expected) {
  if (baud) return [baud];
  const usual = [...(board ? [BOARDS[board]] : []), ...Object.values(BOARDS)].map(
    ({ console }) => console.baud,
  );
  return port.isWire ? [...new Set(usual)] : [Math.min(...usual)];
}

/** Text, where a wrong speed gives noise. An ESP32 begins each boot with some. */
const isLegible = (heard: string) => /[ -~]{16}/.test(heard);

/** Knocks for `ms`. Where this is surely the speed, waits out any boot; only then, or if `mayInterrupt`, sends Ctrl-C. */
async function rouse(board: BoardConsole, ms: number, isOnlySpeed: boolean, mayInterrupt: boolean) {
  if (await board.greet(ms)) return true;
  if (isOnlySpeed || isLegible(board.heard)) {
    if (await board.greet(BOOT_MS - ms)) return true;
  } else if (!mayInterrupt) return false;
  // The first may only open the debugger.
  for (let tries = 0; tries < 2; tries++) {
    await board.interrupt();
    if (await board.greet(TRY_MS / 2)) return true;
  }
  return false;
}

function noAnswer({ name }: Port, heard: string, expected: Expected) {
  // A watch that is not programmable takes the connection, and says nothing.
  const advice = /^bangle/i.test(name) ? bluetoothAdvice(name) : adviceOn(heard);
  if (advice) return new UserError(`${name}: the board does not answer. ${advice}`);
  if (!showsEspruino(heard)) return new NoEspruino(name, heard, expected.board);
  return new UserError(
    `${name}: Espruino is there, but does not answer. ${CLOSE_OTHER_READERS} ` +
      "If there is none, the board's program has moved the console elsewhere: start the board without that program.",
  );
}

/** Tries each speed in peace, and then each again, for a program that is stuck and silent. */
async function findConsole(port: Port, expected: Expected, host: Host) {
  const speeds = speedsFor(port, expected);
  const isOnlySpeed = speeds.length === 1;
  let heard = "";
  for (const [turn, baud] of (isOnlySpeed ? speeds : [...speeds, ...speeds]).entries()) {
    if (turn === speeds.length)
      host.say(`No answer from ${port.name} yet. Trying to stop a program that may be stuck.`);
    const line = await port.open(baud);
    const board = new BoardConsole(port.name, line, baud, host.signal);
    const ms = baud === speeds[0] ? FIRST_TRY_MS : TRY_MS;
    let isThere = false;
    try {
      isThere = await rouse(board, ms, isOnlySpeed, turn >= speeds.length);
    } finally {
      if (!isThere) await line.close();
    }
    if (isThere) return board;
    heard += board.heard;
    if (isLegible(board.heard)) break;
  }
  throw noAnswer(port, heard, expected);
}

/** Opens a board's console, learns what it is, does `task`, and closes the line whatever happens. */
export async function withBoard<T>(
  port: Port,
  expected: Expected,
  host: Host,
  task: (connection: Connection) => Promise<T>,
) {
  const board = await findConsole(port, expected, host);
  try {
    const [name, firmware] = await board.ask<string[]>("[process.env.BOARD,process.env.VERSION]");
    const known = boardAnswering(name);
    if (known) board.fitTo(BOARDS[known].console.bufferBytes);
    else if (name === STAND_IN) board.fitTo(Infinity);
    return await task({ board, name, firmware, isWire: port.isWire });
  } finally {
    await board.close();
  }
}

const rank = (version: string) => {
  const [, major, minor] = /^(\d+)v(\d+)/.exec(version) ?? [];
  return Number(major) * 1000 + Number(minor);
};

export function requireFirmware({ board, firmware }: Connection, oldest = OLDEST_FIRMWARE) {
  if (!(rank(firmware) >= rank(oldest))) {
    throw new UserError(
      `${board.port}: Espruino ${firmware} is too old. Update the board to ${oldest} or later (espruino.com/Download).`,
    );
  }
}

/** The board that answered: the one that was named, if it can be, or else the one that its name means. */
export function identify({ board, name }: Connection, named: string | undefined, host: Host) {
  if (name === STAND_IN) return named ?? Object.keys(BOARDS)[0];
  const actual = boardAnswering(name);
  if (!actual) {
    const titles = Object.values(BOARDS).flatMap(({ title, presetOf }) => (presetOf ? [] : [title]));
    throw new UserError(
      `${board.port}: wrong board: this is ${name}. The game runs on: ${titles.join(", ")}.`,
    );
  }
  if (named && !answersAs(named, name)) {
    throw new UserError(
      `${board.port}: wrong board: this is ${name}, not ${BOARDS[named].espruinoName}. To go on, ${host.toChoose("board", actual)}.`,
    );
  }
  return named ?? actual;
}
