import { highest, resultsOf } from "./results";
import { figure, median, printTable } from "./table";

/** Each budget is a must and an aim. */
const ANY_PRESS = [100, 50];
const MENU_MOVE = [40, 20];
const PIXL_PRESSES = {
  "a move in the menu": MENU_MOVE,
  "title to menu": ANY_PRESS,
  "title to play": ANY_PRESS,
  "pause, at length 300": ANY_PRESS,
  "resume, at length 300": ANY_PRESS,
  "boot to the title": [450, 250],
  "boot to a paused game, length 300": [900, 500],
};

/** A row of a table of budgets, with a mark if it misses its must. There is none for what was not measured. */
function row(name, value, [must, aim] = [], { peer, isLeast } = {}) {
  if (!Number.isFinite(value)) return [];
  const misses = isLeast ? value < must : value > must;
  return [name, figure(value) + (misses ? " (!)" : ""), peer, must, aim];
}

const printBudgets = (title, rows) => printTable([title, "Measured", "Peer", "Must", "Aim"], rows);

function printPixlTimes({ figure, sessions, presses }) {
  const other = presses.find(({ name }) => !(name in PIXL_PRESSES));
  const worst = highest(sessions, "worstMs");
  const peer = figure("peer's step");
  printBudgets("Pixl.js, ms", [
    ...Object.entries(PIXL_PRESSES).map(([name, budget]) =>
      row(name, presses.find((press) => press.name === name)?.ms, budget, {
        peer: name === "a move in the menu" ? figure("peer's menu") : undefined,
      }),
    ),
    row(`the slowest other press (${other?.name})`, other?.ms, ANY_PRESS),
    row("into play, when the first food is slow to place", figure("unlucky start"), ANY_PRESS),
    row("with a buzzer: a move that scrolls the menu", figure("menu with a buzzer")?.move, MENU_MOVE),
    row("with a buzzer: the slowest press in that menu", figure("menu with a buzzer")?.press, ANY_PRESS),
    row("a step that does not turn or eat", figure("plain step"), [peer, 5], { peer }),
    row(`the worst step (${worst.name})`, worst.worstMs, [30, 20]),
  ]);
}

function printBattery({ figure }) {
  const { play, title, menu, asleep } = figure("battery") ?? {};
  printBudgets("Pixl.js, % of the time awake", [
    row("in play", play),
    row("on the title", title, [3]),
    row("in the menu", menu),
    row("asleep", asleep),
  ]);
}

function printRoom({ device, figure, sessions }) {
  const tightest = [...sessions].sort((a, b) => a.stackLeft - b.stackLeft)[0];
  printBudgets("Pixl.js, room", [
    row(`bytes of stack left (${tightest?.name})`, tightest?.stackLeft, [2048], { isLeast: true }),
    row("blocks at the peak, of 2,950", highest(sessions, "blocks").blocks, [2500]),
    row("blocks gained over 10,000 steps", figure("blocks gained"), [0]),
    row("bytes in the bundle", device.bundle.length),
  ]);
}

function picoRows({ device, figure, sessions, presses }) {
  const peer = figure("peer's step");
  const budgets =
    device.config.wiring.depth > 1
      ? { step: [10, 5], bytes: [700], press: [250, 100] }
      : { step: [peer / 2, peer / 4], bytes: [device.bytes, 32], press: ANY_PRESS };
  const press = presses.find(({ kind }) => kind === "press");
  const played = sessions.filter(({ kind }) => kind === "steps");
  return [
    row(`${device.title}: a step, ms`, figure("plain step"), budgets.step, { peer }),
    row(`${device.title}: bytes, mean step`, highest(played, "meanBytes").meanBytes, budgets.bytes),
    row(`${device.title}: the slowest press, ms (${press?.name})`, press?.ms, budgets.press),
  ];
}

function printSteps({ device, sessions }) {
  printTable(
    [`Steps, ${device.title}, ms`, "Count", "Mean", "Median", "Worst", "Bus bytes"],
    sessions
      .filter(({ kind }) => kind === "steps")
      .map(({ name, times, meanMs, worstMs, meanBytes }) => [
        name,
        times.length,
        meanMs,
        median(times),
        worstMs,
        meanBytes,
      ]),
  );
}

function printDetails({ device, sessions, presses }) {
  printTable(
    [`Every press, ${device.title}`, "Slowest, ms"],
    presses.map(({ name, ms }) => [name, ms]),
  );
  printTable(
    [device.title, "Stack left", "Blocks at the peak"],
    sessions
      .filter(({ stackLeft }) => stackLeft)
      .map(({ name, stackLeft, blocks }) => [name, stackLeft, blocks]),
  );
}

/** `jobs` have their `result`. */
export function report(jobs, withDetails) {
  const all = [...new Set(jobs.map(({ device }) => device))].map((device) => resultsOf(device, jobs));
  const on = (board) => all.filter(({ device }) => device.board === board);
  for (const pixl of on("pixl")) {
    printPixlTimes(pixl);
    printBattery(pixl);
    printRoom(pixl);
    printTable(["On a Pixl.js", "Microseconds"], pixl.figure("statements") ?? []);
  }
  printBudgets("Pico, the bus included", on("pico").flatMap(picoRows));
  all.forEach(printSteps);
  if (withDetails) all.forEach(printDetails);
}
