import { describe, expect, test } from "vitest";
import { FILE_A } from "../../hal/espruino/journal-files";
import { partsOn } from "../support/parts";

const textOf = (count) => `[${count},"${"x".repeat(900)}"]`;

async function pixl() {
  const handheld = await partsOn({ board: "pixl" });
  const { flash, storage } = handheld.board;
  return { flash, storage, program: storage.read(".bootcde"), boot: () => handheld.switchOn().parts().store };
}

test("a power cut at any byte of any write leaves the program, and the old save or the new", async () => {
  const { flash, storage, program, boot } = await pixl();
  // Each short text is cut at every byte. The long ones between them fill the page, so that the cuts fall
  // on the first file, on an append, and on two turns of the page with their compactions.
  const filler = (length) => ({ text: "x".repeat(length) });
  const saves = [
    { text: "first", cut: true },
    { text: "second", cut: true },
    filler(4000),
    { text: "third", cut: true },
    filler(4000),
    { text: "fourth, and too long for what is left", cut: true },
  ];
  let [old, cuts, erases] = ["", 0, 0];
  const erasePage = flash.erasePage.bind(flash);
  for (const { text, cut: isCut } of saves) {
    const [image, before] = [flash.bytes.slice(), flash.operations];
    flash.erasePage = (address) => ((erases += !!isCut), erasePage(address));
    boot().save(text);
    flash.erasePage = erasePage;
    const [done, operations] = [flash.bytes.slice(), flash.operations - before];
    for (let cut = 0; isCut && cut < operations; cut++, cuts++) {
      flash.bytes.set(image);
      const store = boot();
      flash.cutAt = flash.operations + cut;
      store.save(text);
      const after = boot();
      const loaded = after.load();
      const where = `"${text}", cut at ${cut}`;
      expect(
        [storage.read(".bootcde") === program, loaded.damaged, [old, text].includes(loaded.text)],
        where,
      ).toEqual([true, false, true]);
      expect([after.save("next"), boot().load().text], where).toEqual([true, "next"]);
    }
    flash.bytes.set(done);
    old = text;
  }
  expect([cuts > 300, erases]).toEqual([true, 4]);
});

test("a Pixl.js never runs out of room, and no page of the program is ever erased", async () => {
  const { flash, program, boot } = await pixl();
  const erased = [];
  const erasePage = flash.erasePage.bind(flash);
  flash.erasePage = (address) => (erased.push(address), erasePage(address));
  const store = boot();
  for (let count = 0; count < 2000; count++) expect(store.save(`[${count},"${"x".repeat(60)}"]`)).toBe(true);
  expect(Math.min(...erased)).toBeGreaterThan(program.length + 32);
  expect(erased.length).toBeLessThan(2000 / 20);
});

describe("where compaction would move the program", () => {
  test.each([
    ["waste lies before it", (storage, program) => storage.write(".bootcde", `${program} `)],
    [
      "it was uploaded behind the save",
      (storage, program, store) => (store.save("old"), storage.write(".bootcde", `${program} `)),
    ],
  ])("because %s, the store fills up instead", async (_, disturb) => {
    const { flash, storage, program, boot } = await pixl();
    disturb(storage, program, boot());
    flash.erasePage = () => expect.unreachable("a page was erased");
    const store = boot();
    let count = 0;
    while (store.save(textOf(count))) count++;
    expect(count).toBeGreaterThan(0);
    expect(boot().load()).toEqual({ text: textOf(count - 1), damaged: false });
  });
});

describe("damage", () => {
  test("to any byte of the newest text is reported, with the text before it, and nothing is erased", async () => {
    const { flash, boot } = await pixl();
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

  test("that leaves no line at all is reported too, and a new save gets past it", async () => {
    const { storage, boot } = await pixl();
    storage.write(FILE_A, "something else");
    expect(boot().load()).toEqual({ text: "", damaged: true });
    expect([boot().save("new"), boot().load()]).toEqual([true, { text: "new", damaged: false }]);
  });
});
