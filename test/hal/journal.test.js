import { afterAll, describe, expect, test, vi } from "vitest";
import { createJournal } from "../../hal/espruino/journal";
import { JOURNAL, largestProgram } from "../../hal/espruino/journal-files";
import { ARRAY_HELPERS } from "../../hal/virtual/arrays";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import { Flash, PAGE, PowerCut } from "../../hal/virtual/flash";
import { Storage } from "../../hal/virtual/storage";
import { lineOf, version1Files } from "../support/journal";
import { seeded } from "../support/seeded";

const textOf = (count, length = 900) => `[${count},"${"x".repeat(length)}"]`;
const PIXL_STORAGE = 36_864;
const LARGEST = largestProgram(PIXL_STORAGE);

afterAll(() => vi.unstubAllGlobals());

function unlessCut(task) {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof PowerCut)) throw error;
  }
}

/**
 * The journal's source on a Pixl.js's Storage, behind a program. `boot` opens it, through a restart if it asks for
 * one, and gives the store. `erased` gathers the pages erased, and `events` each warning and restart.
 */
function boardWithJournal(programBytes = LARGEST) {
  const flash = new Flash(PIXL_STORAGE);
  const storage = new Storage(flash);
  const program = "p".repeat(programBytes);
  storage.write(".bootcde", program);
  const [erased, events] = [[], []];
  const erasePage = flash.erasePage.bind(flash);
  flash.erasePage = (address) => (erased.push(address), erasePage(address));
  vi.stubGlobal("require", (name) => (name === "Flash" ? flash.module : storage));
  vi.stubGlobal("E", { ...ARRAY_HELPERS, CRC32: (text) => crc32(toBytes(text)) });

  const boot = (cutAfter = Infinity) => {
    flash.cutAt = flash.operations + cutAfter;
    storage.checkAtBoot();
    const store = createJournal(() => events.push("restart"));
    const [timers, real] = [[], setTimeout];
    globalThis.setTimeout = (task) => timers.push(task);
    const isOpen = unlessCut(() => store.open(() => events.push("warning")));
    globalThis.setTimeout = real;
    timers.forEach((task) => task());
    if (isOpen === false) return boot();
    return { load: store.load, save: (text) => unlessCut(() => store.save(text)) };
  };
  const writeAll = (files) => Object.entries(files).forEach((file) => storage.write(...file));
  return { flash, storage, program, erased, events, boot, writeAll };
}

test("a power cut at any byte of any write leaves the largest program, and the old save or the new", () => {
  const { flash, storage, program, erased, boot } = boardWithJournal();
  boot();
  // Each short text is cut at every byte. The long ones between them fill the page, so that the cuts fall
  // on appends, and on a turn to each page.
  const filler = "x".repeat(4000);
  const tooLong = "too long for what is left of the page after the filler";
  let [old, cuts, turns] = ["", 0, []];
  for (const text of ["first", filler, tooLong, filler, tooLong, "last", filler, filler, tooLong]) {
    const [image, before] = [flash.bytes.slice(), flash.operations];
    erased.length = 0;
    boot().save(text);
    if (text !== filler) turns.push(...erased);
    const [done, operations] = [flash.bytes.slice(), flash.operations - before];
    for (let cut = 0; text !== filler && cut < operations; cut++, cuts++) {
      flash.bytes.set(image);
      boot(cut).save(text);
      const untouched = flash.operations;
      const after = boot();
      const loaded = after.load();
      const where = `"${text}", cut at ${cut}`;
      expect(
        [
          storage.read(".bootcde") === program,
          loaded.damaged,
          [old, text].includes(loaded.text),
          flash.operations,
        ],
        where,
      ).toEqual([true, false, true, untouched]);
      expect([after.save("next"), boot().load().text], where).toEqual([true, "next"]);
    }
    flash.bytes.set(done);
    old = text;
  }
  expect([cuts > 200, new Set(turns)]).toEqual([true, new Set([7 * PAGE, 8 * PAGE])]);
});

test("cut after cut, some in the middle of an erase, loses nothing and erases no page of the program", () => {
  const { flash, erased, boot } = boardWithJournal();
  const dice = seeded(9);
  let [kept, cuts, halfErased] = ["first", 0, 0];
  boot().save(kept);
  const erasePage = flash.erasePage;
  flash.erasePage = (page) => {
    if (dice.below(4)) return erasePage(page);
    // Some of the bits have been set. With few of them, most of the older lines are still whole.
    for (let count = dice.pick([5, 500, 50_000]); count > 0; count--)
      flash.bytes[page + dice.below(PAGE)] |= 1 << dice.below(8);
    halfErased++;
    flash.cutAt = 0;
    throw new PowerCut();
  };
  for (let count = 0; count < 600; count++) {
    const text = textOf(count, dice.pick([9, 900, 2100]));
    const cut = dice.pick([dice.below(20), lineOf(text).length + dice.below(4) - 2, Infinity]);
    const saved = boot(cut).save(text);
    const { isCut } = flash;
    const loaded = boot().load();
    expect([isCut || saved, loaded.damaged], `save ${count}`).toEqual([true, false]);
    expect(isCut ? [kept, text] : [text], `save ${count}`).toContain(loaded.text);
    kept = loaded.text;
    cuts += isCut;
  }
  expect([cuts > 200, halfErased > 20, Math.min(...erased)]).toEqual([true, true, 7 * PAGE]);
});

test("a power cut at any byte of a new board's first boot leaves the program, and the next boot can save", () => {
  for (let cut = 0, isCut = true; isCut; cut++) {
    const { flash, storage, program, boot } = boardWithJournal();
    boot(cut);
    isCut = flash.isCut;
    const store = boot();
    expect([store.load().damaged, store.save(textOf(1, 3000)), store.save(textOf(2, 3000))]).toEqual([
      false,
      true,
      true,
    ]);
    expect([store.load().text === textOf(2, 3000), storage.read(".bootcde") === program]).toEqual([
      true,
      true,
    ]);
  }
});

test("a Pixl.js takes a program of 28,540 bytes, the largest that another tool can write over the game", () => {
  const upload = (bytes) => () => {
    const { storage, boot } = boardWithJournal(22_000);
    boot();
    storage.write(".bootcde", "n".repeat(bytes));
  };
  expect(LARGEST).toBe(28_540);
  expect(upload(LARGEST)).not.toThrow();
  expect(upload(LARGEST + 1)).toThrow("Unable to find or create file");
});

test("behind a program of any size the journal has its two pages, and never fills Storage to the last byte", () => {
  for (let bytes = 6 * PAGE - 110; bytes < 6 * PAGE + 10; bytes++) {
    const { storage, erased, events, boot } = boardWithJournal(bytes);
    [1, 2, 3].forEach((count) => boot().save(textOf(count, 3990)));
    const firstPage = bytes <= 6 * PAGE - 100 ? 6 : 7;
    expect([boot().load().text === textOf(3, 3990), erased, events, storage.getFree() > 0]).toEqual([
      true,
      [(firstPage + 1) * PAGE, firstPage * PAGE],
      [],
      true,
    ]);
  }
});

test("many saves in one boot leave the same flash as a boot before each", () => {
  const flashAfter = (rebootsEachTime) => {
    const { flash, erased, boot } = boardWithJournal();
    const [store, dice] = [boot(), seeded(4)];
    for (let count = 0; count < 60; count++)
      expect((rebootsEachTime ? boot() : store).save(textOf(count, dice.pick([9, 900, 2100])))).toBe(true);
    expect(erased.length).toBeGreaterThan(9);
    return flash.bytes;
  };
  expect(Buffer.compare(flashAfter(false), flashAfter(true))).toBe(0);
});

test("the end of the lines is found wherever it falls", () => {
  const { storage, boot } = boardWithJournal();
  const store = boot();
  for (const length of [1, 4000].flatMap((from) => Array.from({ length: 48 }, (_, more) => from + more))) {
    for (const text of ["x".repeat(length), "x".repeat(Math.abs(length - 2020))]) {
      storage.write(JOURNAL, lineOf(text).padEnd(8160, "\xff"));
      expect(store.load()).toEqual({ text, damaged: false });
    }
  }
});

describe("after an upload by another tool", () => {
  const OLD = textOf(0, 3990);
  const overGame = ({ boot }) => [textOf(9, 3990), OLD].forEach((text) => boot().save(text));
  const overVersion1 =
    (...texts) =>
    ({ program, writeAll }) =>
      writeAll(version1Files(program, ...texts));
  const MOVED = ["warning", "restart"];

  test.each([
    ["over a small program", 700, 22_000, () => {}, "", []],
    ["over a program that leaves no room", 12_000, 22_000, () => {}, "", MOVED],
    ["over the game and its save", 22_000, LARGEST, overGame, OLD, MOVED],
    ["over the largest game and its save", LARGEST, LARGEST, overGame, OLD, MOVED],
    ["over a game that ends on a page boundary", 6 * PAGE - 32, 22_000, overGame, OLD, MOVED],
    ["over version 0.1.0 and its save", 21_990, LARGEST, overVersion1(OLD), OLD, MOVED],
    ["over 0.1.0, cut in a turn of the page", 21_990, 24_000, overVersion1("older", OLD), OLD, MOVED],
    ["over 0.1.0, with room to spare", 5000, 5000, overVersion1(OLD), OLD, ["warning"]],
    ["with room to spare behind the save", 5000, 5000, overGame, OLD, []],
  ])(
    "%s, the save opens whole and only the first boot moves files",
    (_, before, bytes, use, text, wanted) => {
      const board = boardWithJournal(before);
      const { storage, erased, events, boot } = board;
      use(board);
      const program = "n".repeat(bytes);
      storage.write(".bootcde", program);
      expect([boot().load(), events]).toEqual([{ text, damaged: false }, wanted]);
      erased.length = events.length = 0;
      for (let count = 1; count < 30; count++)
        expect([boot().save(textOf(count)), boot().load().text]).toEqual([true, textOf(count)]);
      expect([storage.read(".bootcde") === program, new Set(erased).size, events]).toEqual([true, 2, []]);
    },
  );

  test("a save that version 0.1.0 made behind the journal is the newer", () => {
    const { boot, writeAll } = boardWithJournal(5000);
    boot().save("older");
    writeAll(version1Files("", "newer"));
    expect([boot().load().text, boot().save("newest"), boot().load().text]).toEqual([
      "newer",
      true,
      "newest",
    ]);
  });
});

test("other files that leave no room make it say so and keep the old save, until they are erased", () => {
  const { storage, program, events, boot, writeAll } = boardWithJournal(24_000);
  writeAll({ ...version1Files(program, "old"), photo: "p".repeat(6000) });
  expect([boot().save("new"), boot().load().text, events]).toEqual([false, "old", []]);
  storage.erase("photo");
  expect([boot().load().text, boot().save("new"), boot().load().text]).toEqual(["old", true, "new"]);
});

test("a journal that someone moves under the running game erases nothing, and the next boot puts it back", () => {
  const { storage, erased, boot } = boardWithJournal(22_000);
  const store = boot();
  store.save(textOf(1, 3000));
  storage.compact();
  erased.length = 0;
  expect([store.save(textOf(2, 3000)), erased]).toEqual([false, []]);
  expect([boot().load().text, boot().save(textOf(2, 3000))]).toEqual([textOf(1, 3000), true]);
});

describe("damage", () => {
  test("to any byte of the newest text is reported, with the text before it, and nothing is erased", () => {
    const { flash, boot } = boardWithJournal();
    ["older", "newest"].forEach((text) => boot().save(text));
    const at = Buffer.from(flash.bytes).lastIndexOf("newest");
    for (let offset = -4; offset < 6; offset++) {
      for (const byte of [0x00, 0x7e, 0xff]) {
        const [good, { operations }] = [flash.bytes[at + offset], flash];
        flash.bytes[at + offset] = byte;
        expect([boot().load(), flash.operations]).toEqual([{ text: "older", damaged: true }, operations]);
        flash.bytes[at + offset] = good;
      }
    }
  });

  test("that leaves no line at all is still reported after a move, and a new save gets past it", () => {
    const { storage, boot } = boardWithJournal();
    storage.write(JOURNAL, "something else".padEnd(8160));
    expect(boot().load()).toEqual({ text: "", damaged: true });
    expect([boot().save("new"), boot().load()]).toEqual([true, { text: "new", damaged: false }]);
  });

  test("to the blank part of the page is got past by turning it", () => {
    const { flash, boot } = boardWithJournal();
    boot().save("older");
    flash.bytes[Buffer.from(flash.bytes).lastIndexOf("older") + 9] = 0;
    expect([boot().save("new"), boot().load()]).toEqual([true, { text: "new", damaged: false }]);
  });
});
