import { Button } from "../../hal/buttons";
import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import { switchesOf } from "../boards/switches";
import { stickFaults } from "../formats/advice";
import type { Config } from "../formats/config";
import { takes } from "../formats/settings";
import { UserError } from "../formats/user-error";
import { installedApp } from "./app";
import { type Connection, requireFirmware } from "./connect";
import type { BoardConsole } from "./console";
import { readingsOf, touchFaults } from "./doctor-panel";
import type { Host } from "./host";
import { installedProgram, startProgram, startupCodeNote, STORAGE, whileStopped } from "./program";

/** What each check works with. A check returns the faults that it found. */
interface DoctorContext {
  board: BoardConsole;
  config: Config;
  report(topic: string, text: string): void;
  choose: Host["toChoose"];
}

const COLOUR_CHECKUP = "doctor-colour.ts";

/** All of the programs that `doctor` may run. */
export const CHECKUPS = [COLOUR_CHECKUP, ...Object.values(BOARDS).map(({ checkup }) => checkup)];

const STICK_WAYS = [
  { button: Button.Up, label: "stick up" },
  { button: Button.Down, label: "stick down" },
  { button: Button.Left, label: "stick left" },
  { button: Button.Right, label: "stick right" },
];

/** They are to be touched in this order. */
const TOUCH_BOXES = [
  { button: Button.Finger, label: "box 1" },
  { button: Button.Finger, label: "box 2" },
];

const WATCH_GLASS = { button: Button.Finger, label: "the glass" };

const hex = (address: number) => `0x${address.toString(16).toUpperCase().padStart(2, "0")}`;
const hasStick = ({ wiring }: Config) => wiring.stickX !== Unwired.Pin;

const hasTouch = ({ wiring }: Config) => wiring.controls === "touch";

async function describeBoard({ board, config, report }: DoctorContext) {
  const [memory, storage] = await board.ask<Record<string, number>[]>(
    `[process.memory(),${STORAGE}.getStats()]`,
  );
  report("Memory", `${memory.free} of ${memory.total} blocks free`);
  report("Storage", `${storage.freeBytes + storage.trashBytes} of ${storage.totalBytes} bytes free`);
  const reportGame = (version?: string) =>
    report("Game", version ? `espruino-snake ${version}` : "not installed");
  // What starts at power-on there is the watch's own system.
  if (BOARDS[config.board].appFile) return reportGame(await installedApp(board));
  const { version, program, foreign } = await installedProgram(board);
  reportGame(version);
  if (program) report("Program", `your program ${program} starts at power-on`);
  if (foreign.length > 0) report("Program", `another program starts at power-on: ${foreign.join(", ")}`);
  const startupCode = await startupCodeNote(board);
  if (startupCode) report("Startup", startupCode);
}

async function checkBus({ board, config: { wiring }, report }: DoctorContext) {
  const wires = `SDA D${wiring.sda}, SCL D${wiring.scl}`;
  const found = await board.ask<number[] | "stuck">("snakeTool.scan()", 15_000);
  if (found === "stuck") {
    report("I2C bus", `${wires}: held low`);
    return [`the I2C bus is held low: look for a short to ground on ${wires}`];
  }
  const devices = found.length > 8 ? `${found.length} addresses answer` : found.map(hex).join(", ");
  report("I2C bus", `${wires}: ${devices || "no devices"}`);
  const display: number[] = found.filter((address) => address === 0x3c || address === 0x3d);
  if (display.length === 0) {
    return [
      `no display answers: check its power, check that ${wires} are not swapped, and set pins.reset if it has a RES pin. A board with its own display answers as a plain one, so name it`,
    ];
  }
  return wiring.address && !display.includes(wiring.address)
    ? [`the display is at ${hex(display[0])}, not ${hex(wiring.address)}: set "address" to "auto"`]
    : [];
}

async function checkDisplay(context: DoctorContext) {
  const { config, report } = context;
  const { display, width, height, depth } = config.wiring;
  if (depth === 16) {
    report(
      "Display",
      `shows a test pattern. The config says ${display}, ${width}x${height}. Mend the first of these that you see:`,
    );
    for (const reading of readingsOf(config, context.choose)) report("", reading);
    return [];
  }
  const faults = config.wiring.sda === Unwired.Pin ? [] : await checkBus(context);
  if (faults.length > 0) return faults;
  if (!takes(BOARDS[config.board], "rotation")) report("Display", "shows a frame and two lines of text");
  else {
    report("Display", `shows a test pattern. The config says ${display}.`);
    report("", "A bar down the left edge: it is an ssd1306 or ssd1309. No bar: it is an sh1106.");
    report("", "Upside down: change the rotation. Backward: change mirror.");
  }
  return [];
}

async function readStick({ board, config: { wiring } }: DoctorContext) {
  const levels = await board.ask<number[]>(`[analogRead(${wiring.stickX}),analogRead(${wiring.stickY})]`);
  const [x, y] = levels.map((level) => Math.round(level * 100));
  return { levels, text: `X (D${wiring.stickX}) ${x}%, Y (D${wiring.stickY}) ${y}%` };
}

/** What the controls read while nobody touches them. */
async function checkAtRest(context: DoctorContext) {
  const { board, config, report } = context;
  const switches = switchesOf(BOARDS[config.board], config.wiring);
  // By number where that serves, since the Linux build has no name for a pin above D32.
  const pins = switches.map(({ name }) => name.replace(/^D/, ""));
  const levels = await board.ask<number[]>(`[${pins.join()}].map(p=>digitalRead(p))`);
  const faults = switches
    .filter(({ closedLevel }, index) => levels[index] === closedLevel)
    .map(
      ({ label }) =>
        `${label} reads as held down: turn a four-legged switch by 90 degrees, or check "polarity"`,
    );
  if (hasTouch(config) && !(await board.ask<number>(`digitalRead(${config.wiring.touchIrq})`)))
    faults.push(
      `the touch screen reads as touched: check T_IRQ (D${config.wiring.touchIrq}), and that no case presses on the glass`,
    );
  if (!hasStick(config)) return faults;
  const stick = await readStick(context);
  report("Stick", `at rest: ${stick.text}`);
  return [...faults, ...stickFaults(config, stick.levels)];
}

async function watchPresses(context: DoctorContext, seconds: number) {
  const { board, config, report } = context;
  const controls = [
    ...(hasStick(config) ? STICK_WAYS : []),
    ...(hasTouch(config) ? TOUCH_BOXES : []),
    ...(config.wiring.controls === "drag" ? [WATCH_GLASS] : []),
    ...switchesOf(BOARDS[config.board], config.wiring),
  ];
  const unseen = new Set(controls);
  const touches: number[][] = [];
  await board.run(`global.snakePressed=b=>${board.printing("button", "b")}`);
  board.heard = "";
  const boxes = hasTouch(config) ? ", and touch box 1 and then box 2" : "";
  report("Buttons", `press each one${boxes}; waiting up to ${seconds} s`);
  for (const deadline = board.now() + seconds * 1000; unseen.size > 0 && board.now() < deadline;) {
    await board.listen(50);
    const presses = board.repliesIn(board.heard, "button");
    // The next may have begun to arrive.
    board.heard = board.heard.slice(board.heard.lastIndexOf(">") + 1);
    for (const pressed of presses) {
      if (pressed === Button.Finger && hasTouch(config)) {
        const place = await board.ask<number[]>("snakeTool.finger()");
        report("", `touched: ${place.join(", ")}`);
        unseen.delete(TOUCH_BOXES[touches.length]);
        touches.push(place);
        continue;
      }
      for (const control of controls.filter(({ button }) => button === pressed)) {
        const readings = STICK_WAYS.includes(control) ? `; now ${(await readStick(context)).text}` : "";
        report("", `pressed: ${control.label}${readings}`);
        unseen.delete(control);
      }
    }
  }
  const labels = [...unseen].map(({ label }) => label).join(", ");
  const hasWires = !BOARDS[config.board].appFile;
  if (labels)
    report("", `not pressed: ${labels}.${hasWires ? " If you did press one, check its wires." : ""}`);
  if (touches.length >= TOUCH_BOXES.length) return touchFaults(config.wiring, touches, context.choose);
  if (unseen.size < controls.length) return [];
  const fix = hasWires ? "check the wire that they share" : "hold the button until the watch restarts";
  return [`no control answered in ${seconds} s: if you did press them, ${fix}`];
}

const reporter = (host: Host) => (topic: string, text: string) => host.say(`${topic.padEnd(9)} ${text}`);

/** What can be said even of a board that the game does not run on. */
export function introduce({ board, name, firmware }: Connection, host: Host) {
  reporter(host)("Board", `${name} on ${board.port}`);
  reporter(host)("Firmware", `Espruino ${firmware}`);
}

/** Checks a board and what is wired to it, from its RAM, and starts its program again. Throws the faults. */
export async function doctor(connection: Connection, host: Host, config: Config, seconds: number) {
  requireFirmware(connection);
  const { board } = connection;
  const context = { board, config, report: reporter(host), choose: host.toChoose };
  const tool = config.wiring.depth === 16 ? COLOUR_CHECKUP : BOARDS[config.board].checkup;
  const checkup = await host.tool(tool, { WIRING: config.wiring });
  await describeBoard(context);
  const faults = await whileStopped(board, async () => {
    await board.run(checkup);
    const found = [...(await checkDisplay(context)), ...(await checkAtRest(context))];
    return seconds > 0 ? [...found, ...(await watchPresses(context, seconds))] : found;
  });
  await board.regardless(() => startProgram(board));
  if (faults.length > 0)
    throw new UserError(faults.map((fault) => `${board.port}: ${fault}`).join("\nerror: "));
  host.say("No faults found.");
}
