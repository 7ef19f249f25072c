// npm run fuzz -- [--calls] [COUNT] [FIRST_SEED]. With a count of 1 it also prints the program and its bundle.
// With --calls the programs are calls of built-ins. --on V8,Linux leaves out the slower engines.
import { parseArgs } from "node:util";
import { generateCalls } from "./support/calls";
import { compare } from "./support/compare";
import { ENGINE_NAMES } from "./support/engines";
import { generate } from "./support/generator";
import { bundleOf } from "./support/programs";

const { values, positionals } = parseArgs({
  options: { calls: { type: "boolean" }, on: { type: "string", default: ENGINE_NAMES.join() } },
  allowPositionals: true,
});
const [count = 1000, first = 1] = positionals.map(Number);
const write = values.calls ? generateCalls : generate;
const ran = Object.fromEntries(values.on.split(",").map((name) => [name, 0]));
let differed = 0;
for (let seed = first; seed < first + count; seed++) {
  const { source, engines, differences } = await compare(write, seed, Object.keys(ran)).catch((error) => ({
    engines: [],
    differences: [`seed ${seed}: ${error.stack}`],
  }));
  if (count === 1 && source) console.log(`${source}\n\n${(await bundleOf(source)).code}\n`);
  for (const engine of engines) ran[engine]++;
  for (const difference of differences) console.log(difference);
  if (differences.length > 0) differed++;
}
const counts = Object.entries(ran).map(([name, programs]) => `${programs} on ${name}`);
console.log(`Programs run: ${counts.join(", ")}. ${differed} differed from their source.`);
process.exitCode = differed > 0 ? 1 : 0;
