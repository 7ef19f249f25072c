import { flashImage, interpret, scriptFile, shimFor } from "../support/interpreter";

// The shim brackets each measured call with two harmless built-ins, and callgrind closes a count at each.
// Programs run from flash, as on a board. The Linux build reads its flash from a file, so what it spends
// in that read is left out of every count.
const MARKS = { start: "getErrorFlags", step: "kickWatchdog", press: "reverseByte" };

const VALGRIND = [
  "valgrind",
  "--tool=callgrind",
  "--callgrind-out-file=counts",
  "--combine-dumps=yes",
  "--dump-line=no",
  "--separate-recs=1",
  "--skip-plt=yes",
  "--toggle-collect=jshFlashRead",
  "--collect-atstart=yes",
  ...Object.values(MARKS).map((mark) => `--dump-before=jswrap_espruino_${mark}`),
];

// Under names that another Snake will not have too.
const DECLARE_MARKS = `var _go=E.${MARKS.start},_stp=E.${MARKS.step},_prs=E.${MARKS.press},measuring=false;`;

// The bundle boots with the real getTime, and keeps that one for its step. The virtual clock is set far
// ahead of it, so no beat seems late.
const EPOCH = 4e9;
const CALL = `var call=(f,ms,e)=>{
  if(ms>0&&global.benchSteer)benchSteer();
  if(!measuring||ms>=1000||!ms)return f(e);
  if(ms>0){_go();f();_stp()}else{_go();f(e);_prs()}}`;

async function count(code, options) {
  const { collected, output, said } = await interpret(code, {
    ...options,
    wrapper: VALGRIND,
    collect: ["counts"],
    seconds: 900,
  });
  if (said.pop() !== "done" || /Uncaught/.test(output)) throw new Error(output.slice(-3000));
  const dumps = [...collected[0].toString().matchAll(/^desc: Trigger: (.*)$[^]*?^totals: (\d+)/gm)];
  const closedBy = (mark) =>
    dumps.filter(([, trigger]) => trigger.endsWith(MARKS[mark])).map((dump) => Number(dump[2]));
  return { steps: closedBy("step"), presses: closedBy("press"), said };
}

/** Instructions in a loop unit, in the marks themselves, and in the event loop's firing of one timer. */
export async function calibrate() {
  const { steps, presses } = await count(
    `var i;${DECLARE_MARKS}_go();for(i=0;i<1000;i=i+1);_stp();(()=>{_go();_stp();_go();_stp()})();
     setInterval(()=>{},1e6);setInterval(_prs,0);setTimeout(()=>{print("@done");quit()},1500)`,
  );
  return { unit: steps[0] / 1000, marks: steps[2], timer: Math.min(...presses.slice(1)) };
}

/** Runs a program and calls to the shim. Returns in LU: its boot, each step and each edge while `measuring`. */
export async function measure(
  { program, isPixl, before = "", flashFiles = {}, calls },
  { unit, marks, timer },
) {
  const shim = shimFor(
    isPixl,
    DECLARE_MARKS + CALL,
    `${isPixl ? "g.flip=g.getColor;" : ""}${before};delete global.getTime;_go()`,
    EPOCH,
  );
  const flash = flashImage({ ".boot0": shim, ".bootcde": program, ...flashFiles });
  const { steps, presses, said } = await count("_stp();global.getTime=virtualTime;play()", {
    flash,
    files: { "script.txt": scriptFile(calls) },
  });
  return {
    boot: steps.shift() / unit,
    steps: steps.map((instructions) => (instructions - marks + timer) / unit),
    edges: presses.map((instructions) => (instructions - marks) / unit),
    blocks: said.map((line) => JSON.parse(line)[2]),
  };
}
