import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseBackup } from "../../targets/formats/backup";
import { parseReplay } from "../../targets/formats/replay";
import { importSave, keptOf } from "../../targets/simulator/kept-save";
import { ART } from "../../targets/simulator/playback";
import { handheldFor } from "../support/handheld";
import { played } from "../support/replays";

// Files that released versions wrote. They are never made again: a change that fails one breaks what people have kept.

const replays = ["test/replays", "test/released"].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".replay") ? [`${folder}/${name}`] : [])),
);

test.each(replays)("%s gives the game that it was recorded from", async (file) => {
  const { setup, events } = parseReplay(readFileSync(file), file);
  const pictures = [...events].filter(({ what }) => what === "picture").length;
  const { playback } = await played(readFileSync(file));
  expect([playback.isOver, playback.unchecked]).toEqual([true, setup.art === ART ? 0 : pictures]);
});

const saves = ["saves", "saves-2", "more-saves-2"].flatMap((file) =>
  Object.entries(JSON.parse(readFileSync(`test/released/${file}.json`, "utf8"))),
);

describe.each(saves)("the paused game %s", (name, { status, map, kept, backup }) => {
  test.each([
    ["a kept save", kept],
    ["a backup", keptOf(parseBackup(Buffer.from(JSON.stringify(backup)), name))],
  ])("opens whole from %s", async (_, file) => {
    const handheld = await handheldFor({ board: name.startsWith("pixl") ? "pixl" : "esp32" });
    expect(importSave(handheld.board.storage, typeof file === "string" ? file : JSON.stringify(file))).toBe(
      true,
    );
    const { snake } = handheld.switchOn();
    const settings = ["mode", "speed", "muted", "maze", "level"].map((each) => snake.setting(each));
    expect(snake.status()).toMatchObject(status);
    expect([snake.map.join(""), settings]).toEqual([map, JSON.parse(backup.save)[1].slice(0, 5)]);
  });
});
