import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { cached, entryPath } from "../../targets/compiler/cache";

test.each([
  ["a letter changed", (text) => text.replace("print", "pr1nt")],
  ["its end lost", (text) => text.slice(0, -9)],
  ["other JSON in it", () => "{}"],
  ["nothing in it", () => ""],
])("an entry in the cache with %s is made again", async (_, damage) => {
  const bundle = { code: `print(${Math.random()})`, map: {} };
  const make = vi.fn(async () => bundle);
  await cached(bundle.code, make);
  expect([await cached(bundle.code, make), make.mock.calls.length]).toEqual([bundle, 1]);

  const path = entryPath(bundle.code);
  writeFileSync(path, damage(readFileSync(path, "utf8")));
  expect([await cached(bundle.code, make), make.mock.calls.length]).toEqual([bundle, 2]);
});
