import { mean, most } from "./table";

const valuesOf = (shots, key) => shots.map((shot) => shot[key]).filter(Number.isFinite);

/** The one with the most of `key`, or an empty object. */
export const highest = (items, key) =>
  items.filter((item) => Number.isFinite(item[key])).sort((a, b) => b[key] - a[key])[0] ?? {};

function sessionOf({ name, kind, result: { shots, stackLeft, blocks } }) {
  const steps = shots.filter((shot) => shot.kind === "step");
  const times = valuesOf(steps, "ms");
  const bytes = valuesOf(steps, "bytes");
  return {
    name,
    kind,
    stackLeft,
    blocks,
    times,
    meanMs: mean(times),
    worstMs: most(times),
    meanBytes: mean(bytes),
  };
}

/** What the finished jobs say of one device. A figure that was not measured is not finite. */
export function resultsOf(device, jobs) {
  const own = jobs.filter((job) => job.device === device);
  const filmed = own.filter(({ kind }) => kind !== "figure");
  const named = filmed.flatMap(({ result }) => result.shots.filter(({ name }) => name));
  const names = [...new Set(named.map(({ name }) => name))];
  return {
    device,
    figure: (name) => own.find((job) => job.name === name)?.result,
    sessions: filmed.map(sessionOf),
    /** The slowest press or boot of each name, slowest first. */
    presses: names
      .map((name) =>
        highest(
          named.filter((shot) => shot.name === name),
          "ms",
        ),
      )
      .filter(({ name }) => name)
      .sort((a, b) => b.ms - a.ms),
  };
}
