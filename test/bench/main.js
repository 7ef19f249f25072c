import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { createProfiler } from "../pixl/rig/profile";
import { bundleFor } from "../support/handheld";
import { ESPRUINO, ESPRUINO_DOCS, PICO, PIXL } from "../support/needs";
import { DEVICES } from "./devices";
import { jobsOf } from "./jobs";
import { report } from "./report";

const options = new Command("npm run bench --")
  .addOption(new Option("--board <name>", "one board only").choices(["pixl", "pico"]))
  .option("--only <pattern>", "only the jobs whose names match; --list names them", RegExp)
  .option("--list", "name the jobs, and run none")
  .option("--all", "do every job on the Pico too; print every press, and each session's stack and blocks")
  .option(
    "--profile <pattern>",
    'profile the Pixl.js in the presses and boots so named, in each "step", or each "meal"',
    RegExp,
  )
  .option("--bundle <file>", "measure this bundle, and not the source's; the jobs must be of one device")
  .parse()
  .opts();

function chooseJobs() {
  const isWanted = (job) => options.only?.test(job.id) ?? (options.all || options.list || job.isUsual);
  const jobs = DEVICES.filter(({ board }) => board === (options.board ?? board))
    .flatMap(jobsOf)
    .filter(isWanted);
  if (jobs.length === 0) throw new Error(`no job matches ${options.only}; --list names them`);
  return jobs;
}

function checkNeeds(devices) {
  const has = (name) => devices.some(({ board }) => board === name);
  if (has("pixl") && !PIXL)
    throw new Error("the Pixl.js needs its firmware and Unicorn (docs/testing.md); or use --board pico");
  if (has("pico") && !PICO)
    throw new Error("the Pico needs its firmware and boot ROM (docs/testing.md); or use --board pixl");
  if (options.bundle && devices.length > 1)
    throw new Error("--bundle is for one device: choose it, as with --only ^pixl or --only ^oled-spi");
  if (!ESPRUINO_DOCS) console.warn("!!! SKIPPING the tutorial and its modules: set ESPRUINO_DOCS");
  if (!ESPRUINO) console.warn("!!! SKIPPING the blocks gained in play: set ESPRUINO_BIN");
}

async function main() {
  const jobs = chooseJobs();
  if (options.list) return console.log(jobs.map(({ id }) => id).join("\n"));
  const devices = [...new Set(jobs.map(({ device }) => device))];
  checkNeeds(devices);
  for (const device of devices)
    device.bundle = options.bundle ? readFileSync(options.bundle, "utf8") : await bundleFor(device.config);

  const profile = options.profile && PIXL && { pattern: options.profile, profiler: createProfiler() };
  const done = [];
  for (const job of jobs) {
    try {
      done.push({ ...job, result: await job.run(job.device.board === "pixl" ? profile : undefined) });
    } catch (error) {
      console.error(`${job.id}: ${error.message}`);
      process.exitCode = 1;
    }
  }

  report(done, options.all);
  if (profile) console.log(`\n${profile.profiler.report(30)}`);
}

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
