import { putRecord, type RecordList, type Records, Setting, type Slot } from "../../src/save/format";

/** The outline that every version of the save has. A record is null or missing where none is set. */
type Save = [version: number, settings: number[], records: Records, ...paused: unknown[]];

/** The settings that are no choice but an achievement: the furthest levels reached. */
const ACHIEVEMENTS = [Setting.Reached, Setting.Opened];

function parse(text: string) {
  try {
    const save = JSON.parse(text) as Save;
    return Array.isArray(save[1]) && Array.isArray(save[2]) ? save : undefined;
  } catch {
    return undefined;
  }
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const zip = <T, U>(a: T[], b: T[], join: (a: T | undefined, b: T | undefined, at: number) => U) =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, at) => join(a[at], b[at], at));

/** Each record that is set, with its slot. */
const entriesOf = (list: RecordList) =>
  list.flatMap((record, at): [Slot, number][] => {
    const before = list[at - 1];
    return record && typeof record === "number" ? [[typeof before === "string" ? before : at, record]] : [];
  });

function betterOf(a: RecordList, b: RecordList) {
  const merged: RecordList = [];
  // The better one is put last, and so stays.
  const entries = [a, b].flatMap(entriesOf).sort(([, x], [, y]) => x - y);
  for (const [slot, record] of entries) putRecord(merged, slot, record);
  return merged;
}

/**
 * One save out of two that were played side by side. `base` is what `mine` was when it was last kept: what has
 * changed since is the player's latest word, and all else yields to `theirs`. Of each record the better stays.
 */
export function mergeSaves(base: string, mine: string, theirs: string): string {
  const [old, own, other] = [base, mine, theirs].map(parse);
  if (theirs === base || !other) return mine;
  if (!own) return theirs;
  const settings = zip(own[1], other[1], (a, b = a, at) => {
    if (ACHIEVEMENTS.includes(at)) return Math.max(a ?? 0, b ?? 0);
    return a === undefined || a === old?.[1][at] ? b : a;
  });
  const records = zip(own[2], other[2], (a, b) => (a && b ? betterOf(a, b) : (a ?? b)));
  // The paused games are taken from one save, since they are laid out as its version has them.
  const isNew = (save: Save) => save[3] && !same(save[3], old?.[3]);
  const [version, , , ...paused] =
    own[0] === other[0] ? (!isNew(own) && isNew(other) ? other : own) : own[0] > other[0] ? own : other;
  return JSON.stringify([version, settings, records, ...paused]);
}
