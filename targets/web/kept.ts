import { setShown } from "./dom";

const PREFIX = "espruino-snake/";
export const UNREADABLE = "unreadable-";

/** What the browser refused to store. It lasts as long as the page does. */
const refused = new Map<string, string>();

const ofTab = () => sessionStorage;

function withStorage<T>(use: (storage: Storage) => T, which = () => localStorage): T | undefined {
  try {
    return use(which());
  } catch {
    setShown("storage-warning", true);
    return undefined;
  }
}

/** The browser's storage. When that is turned off or full, the page says so and works on from memory. */
export const kept = {
  get: (key: string) =>
    refused.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined,
  set(key: string, value: string) {
    refused.set(key, value);
    withStorage((storage) => {
      storage.setItem(PREFIX + key, value);
      refused.delete(key);
    });
  },
  remove(key: string) {
    refused.delete(key);
    withStorage((storage) => storage.removeItem(PREFIX + key));
  },
  /** Frees a key whose value cannot be read, and keeps that value for a version that can. */
  setAside(key: string) {
    const value = kept.get(key);
    const earlier = kept.keys(UNREADABLE + key).length;
    kept.remove(key);
    if (value) kept.set(UNREADABLE + key + (earlier ? `-${earlier + 1}` : ""), value);
  },
  keys(start: string) {
    const stored = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...refused.keys()]);
    return [...all].filter((key) => key.startsWith(start)).sort();
  },
  /** Closing the page now would lose something. */
  isAtRisk: () => refused.size > 0,
};

/** What outlasts this tab's reload, and no other tab sees. */
export const keptInTab = {
  get: (key: string) => withStorage((tab) => tab.getItem(PREFIX + key), ofTab) ?? undefined,
  set: (key: string, value: string) => withStorage((tab) => tab.setItem(PREFIX + key, value), ofTab),
};
