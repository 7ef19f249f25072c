import { once } from "node:events";
import { readFileSync } from "node:fs";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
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

/** By id, the results of one board's jobs. A job that fails is reported, and has none. */
async function runJobs(board, jobs, profile) {
  const results = {};
  for (const { id, device, run } of jobs.filter(({ device }) => device.board === board)) {
    device.bundle ??= options.bundle ? readFileSync(options.bundle, "utf8") : await bundleFor(device.config);
    try {
      results[id] = await run(profile);
    } catch (error) {
      console.error(`${id}: ${error.message}`);
    }
  }
  return results;
}

async function main() {
  const jobs = chooseJobs();
  if (options.list) return console.log(jobs.map(({ id }) => id).join("\n"));
  checkNeeds([...new Set(jobs.map(({ device }) => device))]);

  // The Pico's jobs run meanwhile in a second thread, which starts this same file.
  const worker = new Worker(new URL(import.meta.url), { argv: process.argv.slice(2) });
  const profile = options.profile && PIXL && { pattern: options.profile, profiler: createProfiler() };
  const [[ofPico], ofPixl] = await Promise.all([once(worker, "message"), runJobs("pixl", jobs, profile)]);
  const results = { ...ofPico, ...ofPixl };

  const done = jobs.filter(({ id }) => id in results).map((job) => ({ ...job, result: results[job.id] }));
  report(done, options.all);
  if (profile) console.log(`\n${profile.profiler.report(30)}`);
  if (done.length < jobs.length) process.exitCode = 1;
}

if (isMainThread) {
  await main().catch((error) => {
    console.error(`error: ${error.message}`);
    process.exit(1);
  });
} else parentPort.postMessage(await runJobs("pico", chooseJobs()));
