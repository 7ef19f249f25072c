import type { Bundle } from "../../compiler/bundle";

// Bundles are kept in the browser's Cache Storage, where they take no room from saves and levels.

const CACHE = "espruino-snake-bundles";
const MOST = 24;

const inMemory = new Map<string, Bundle>();

/** A cache is keyed by address. Nothing is ever requested from this one. */
const addressOf = (key: string) => `https://bundles.invalid/${PREBUILT.buildId}?${encodeURIComponent(key)}`;

/** A cache that is blocked, full or damaged costs time, and nothing else. */
async function withCache<T>(use: (cache: Cache) => Promise<T>) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

const read = (key: string) =>
  withCache(async (cache) => (await cache.match(addressOf(key)))?.json() as Promise<Bundle> | undefined);

const write = (key: string, bundle: Bundle) =>
  withCache(async (cache) => {
    await cache.put(addressOf(key), Response.json(bundle));
    for (const oldest of (await cache.keys()).slice(0, -MOST)) await cache.delete(oldest);
  });

export async function cached<T extends Bundle>(madeFrom: unknown, make: () => Promise<T>) {
  const key = JSON.stringify(madeFrom);
  let bundle = inMemory.get(key) ?? (await read(key));
  if (!bundle) {
    bundle = await make();
    await write(key, bundle);
  }
  inMemory.set(key, bundle);
  return bundle as T;
}
