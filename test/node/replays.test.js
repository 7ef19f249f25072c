import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/command";

// Files in version 1 of the format, with the scores and pictures that they gave. They are never recorded
// again: a change that fails one breaks the replays that people have kept.
test.each(readdirSync("test/replays"))("%s gives the game that it was recorded from", async (name) => {
  expect(await sandbox().run("run", resolve("test/replays", name))).toMatchObject({ status: 0, stderr: "" });
});
