import { withoutTokens } from "../../../hal/virtual/pretokenised";
import { Counter, RAM, Register, STORAGE, theCpu } from "./cpu";
import { PER_MS } from "./peripherals";

/** Instructions between samples. A prime, so that it keeps step with no loop. */
const STRIDE = 251;
/** Characters of code in a row of the report. */
const QUOTED = 100;
/** Offsets in the interpreter's `JsLex`: where it is in its text, the variable of that text, and the caller's `JsLex`. */
const Lex = { TokenStart: 8, Source: 84, Caller: 112 };

/** For each JavaScript call under way, innermost first: where in flash its text starts, ends, and is being read. */
function callStack({ at, symbols }) {
  const calls = [];
  const isInRam = (address) => address >= RAM && address < RAM + 0xff00;
  const word = (address) => (isInRam(address) ? at(address).readUInt32LE() : 0);
  for (let lex = word(symbols.lex); isInRam(lex); lex = word(lex + Lex.Caller)) {
    const source = word(lex + Lex.Source);
    const start = word(source);
    calls.push({ start, end: start + (word(source + 4) & 0xffff), next: start + word(lex + Lex.TokenStart) });
    if (word(lex + Lex.Caller) <= lex) break;
  }
  return calls;
}

/**
 * Samples boards while they work. The report is ms by C function, by JavaScript function with all that it calls,
 * and by statement; and the calls under way where the stack was deepest.
 * Code is shown by its first characters, and only if it runs from flash.
 */
export function createProfiler() {
  const cpu = theCpu();
  const tables = { "C function": {}, "JavaScript function, with its calls": {}, statement: {} };
  const [native, functions, statements] = Object.values(tables);
  let deepest = { left: Infinity, calls: [] };
  let [counted, total, runs] = [0, 0, 0];

  const statementOf = ({ start, next }) =>
    Math.max(start, ...[...";{}"].map((sign) => cpu.flash.lastIndexOf(sign, next - 1) + 1));
  const quote = (call, startOf = () => call.start) => {
    if (call.start < STORAGE || call.end >= cpu.flash.length) return "(code in RAM)";
    const start = startOf(call);
    return withoutTokens(cpu.flash.toString("latin1", start, Math.min(call.end, start + QUOTED)))
      .replace(/(?: 0,)?\n+| (?=[^\w$])|(?<=[^\w$]) /g, (gap) => (gap.length > 1 ? " " : ""))
      .slice(0, QUOTED)
      .replace(/[^ -~]/g, "?");
  };

  const sample = () => {
    const ms = (cpu.counters[Counter.Instructions] - counted) / PER_MS;
    if (!ms) return;
    counted = cpu.counters[Counter.Instructions];
    total += ms;
    const add = (table, key) => (table[key] = (table[key] ?? 0) + ms);
    add(native, cpu.functionAt(cpu.counters[Counter.LastBlock]));
    const calls = callStack(cpu);
    const left = cpu.registers[Register.SP] - cpu.symbols.end;
    if (left < deepest.left) deepest = { left, calls: calls.map((call) => quote(call, statementOf)) };
    for (const each of new Set(calls.map((call) => quote(call)))) add(functions, each);
    add(statements, calls.length ? quote(calls[0], statementOf) : "(no JavaScript)");
  };

  return {
    watch(pixl, work) {
      counted = pixl.chip.instructions;
      runs++;
      pixl.sampler = Object.assign(sample, { stride: STRIDE });
      work(pixl);
      pixl.sampler = undefined;
    },
    /** The mean of all that was watched. */
    report(rows = 20) {
      const figure = (ms) => (ms / runs).toFixed(2);
      const print = ([title, table]) => [
        `\n     ms ${title}`,
        ...Object.entries(table)
          .sort((a, b) => b[1] - a[1])
          .slice(0, rows)
          .map(([key, ms]) => `${figure(ms).padStart(7)} ${key}`),
      ];
      return [
        `${figure(total)} ms of instructions, mean of ${runs}`,
        ...Object.entries(tables).flatMap(print),
        `\nThe deepest sample had ${deepest.left} bytes of stack left, in (innermost first)`,
        ...deepest.calls.map((call) => `        ${call}`),
      ].join("\n");
    },
  };
}

export function profile(pixl, work, rows) {
  const profiler = createProfiler();
  profiler.watch(pixl, work);
  return profiler.report(rows);
}
