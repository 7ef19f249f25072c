import { figure, mean, median, most, printTable, sum } from "./table";

/** By name, the Pixl.js's must and aim in ms. */
const PRESSES = {
  "a move in the menu": [50, 25],
  "title to menu": [150, 60],
  "title to play": [150, 60],
  "pause, at length 300": [150, 60],
  "resume, at length 300": [150, 60],
  "boot to the title": [800, 400],
  "boot to a paused game, length 300": [1200, 600],
};
const ANY_PRESS = [150, 60];
/** An ESP32 may take as many LU as a Pixl.js has, at 0.28 ms each, and a half. */
const inUnits = (ms) => Math.round((1.5 * ms) / 0.28);

const costsOf = (shots) => shots.map(({ cost }) => cost).filter(Number.isFinite);
const stepsOf = (runs) => runs.flatMap((run) => run.shots.filter(({ kind }) => kind === "step"));
const bytesOf = (steps) => steps.map(({ turns }) => sum(turns.map(({ bytes }) => bytes)));
const dearest = (shots) => shots.filter(({ cost }) => cost).sort((a, b) => b.cost - a.cost)[0];
const named = (runs) => runs.flatMap((run) => run.shots.filter(({ name }) => name));

/** A figure, and a mark if it misses its must. */
const judged = (value, must, isLeast) =>
  Number.isFinite(value) && (isLeast ? value < must : value > must) ? `${figure(value)} (!)` : value;

/** Leaves out what was not measured, though it has a budget. */
function printBudgets(head, rows) {
  const wasMeasured = (cell) => typeof cell === "string" || Number.isFinite(cell);
  printTable(
    head,
    rows.filter(([, value]) => wasMeasured(value)),
  );
}

function printTimes(runs, unit, { peers, plainStep }) {
  const isPixl = unit === "Pixl.js, ms";
  const row = (name, cost, [must, aim], peer) =>
    isPixl ? [name, judged(cost, must), peer, must, aim] : [name, judged(cost, inUnits(must)), inUnits(must)];
  const other = dearest(named(runs).filter(({ name }) => !(name in PRESSES)));
  const worst = dearest(
    runs
      .map((run) => ({ name: run.name, cost: most(costsOf(stepsOf([run]))) }))
      .filter(({ cost }) => cost > 0),
  );
  const rows = Object.entries(PRESSES).map(([name, budget], index) => {
    const costs = costsOf(named(runs).filter((shot) => shot.name === name));
    return row(name, most(costs), budget, index === 0 ? peers.menu : undefined);
  });
  rows.push(row(`the slowest other press (${other?.name})`, other?.cost, ANY_PRESS));
  if (isPixl) {
    rows.push(row("a step that does not turn or eat", plainStep, [9, 5], peers.step));
    rows.push(row(`the worst step (${worst?.name})`, worst?.cost, [30, 20]));
  }
  printBudgets(isPixl ? [unit, "Measured", "Peer", "Must", "Aim"] : [unit, "Measured", "Must"], rows);
}

function printOthers(pixl, esp32, { sizes, gained }) {
  const growing = esp32.filter(({ name }) => /at (20|100|300)$/.test(name));
  const worstMean = (valuesOf, pattern = /./) =>
    most(growing.filter(({ name }) => pattern.test(name)).map((run) => mean(valuesOf(stepsOf([run])))));
  const tightest = [...pixl].sort((a, b) => a.stackLeft - b.stackLeft)[0];
  const row = (name, value, must, aim, isLeast) => [name, judged(value, must, isLeast), must, aim];
  printBudgets(
    ["", "Measured", "Must", "Aim"],
    [
      row("mean step at lengths 20 to 300, ESP32, LU", worstMean(costsOf, /^(?!demo)/), 65, 30),
      row("the same in Demo, with the autopilot's thinking", worstMean(costsOf, /^demo/), 65, 30),
      row("bus bytes, mean step, ESP32", worstMean(bytesOf), 48, 32),
      row(`bytes of stack left on a Pixl.js (${tightest?.name})`, tightest?.stackLeft, 2048, 3000, true),
      row("blocks in play on a Pixl.js, of 2,950", most(pixl.flatMap(({ blocks }) => blocks ?? [])), 2500),
      row("blocks gained over 10,000 steps", gained, 0),
      row("bundle, Pixl.js, bytes", sizes.pixl),
      row("bundle, ESP32, bytes", sizes.esp32),
    ],
  );
}

function printSteps(runs, unit) {
  printTable(
    [`Steps, ${unit}`, "Count", "Mean", "Median", "Worst", "Bus bytes"],
    runs
      .filter(({ isOfSteps }) => isOfSteps)
      .map((run) => {
        const costs = costsOf(stepsOf([run]));
        return [
          run.name,
          costs.length,
          mean(costs),
          median(costs),
          most(costs),
          mean(bytesOf(stepsOf([run]))),
        ];
      }),
  );
}

function printEveryPress(runs, unit) {
  const names = [...new Set(named(runs).map(({ name }) => name))];
  const rows = names.map((name) => [name, most(costsOf(named(runs).filter((shot) => shot.name === name)))]);
  printTable(
    [`Every press, ${unit}`, "Slowest"],
    rows.sort((a, b) => b[1] - a[1]),
  );
}

/** `runs` are sessions whose shots have their `cost`. */
export function report(runs, { all, ...rest }) {
  const [pixl, esp32] = ["pixl", "esp32"].map((name) => runs.filter(({ board }) => board === name));
  const boards = Object.entries({ "Pixl.js, ms": pixl, "ESP32, LU": esp32 });
  for (const [unit, own] of boards) printTimes(own, unit, rest);
  printOthers(pixl, esp32, rest);
  for (const [unit, own] of boards) printSteps(own, unit);
  if (!all) return;
  for (const [unit, own] of boards) printEveryPress(own, unit);
  printTable(
    ["Pixl.js", "Stack left", "Blocks in play"],
    pixl.map(({ name, stackLeft, blocks }) => [name, stackLeft, blocks]),
  );
}
