import { expect, test } from "vitest";
import { bannerOf } from "../../targets/edition/own-program";
import { formatBackup, parseBackup } from "../../targets/formats/backup";
import { howToInstallEspruino } from "../../targets/link/blank-board";
import { withBoard } from "../../targets/link/connect";
import { flash } from "../../targets/link/flash";
import { testHost } from "./bench";

/** A port with no Espruino, on a clock of its own. At 115200 baud each opening brings `banner`. */
function deafPort(banner) {
  const port = { name: "COM3", isWire: true, now: 0, opened: [], interrupts: [] };
  port.open = async (baud) => {
    const openedAt = port.now;
    const unread = baud === 115200 ? [banner] : [];
    port.opened.push(baud);
    return {
      write: async (text) =>
        void (text.includes("\x03") && port.interrupts.push([port.now, port.now - openedAt])),
      read: async (ms) => unread.pop() || ((port.now += ms), ""),
      now: () => port.now,
      close: async () => {},
    };
  };
  return port;
}

test("a board that restarts when its port is opened gets eight seconds from then, at whichever speed", async () => {
  const port = deafPort("ets Jun  8 2016 00:22:57\r\n");
  await expect(withBoard(port, { board: "pixl" }, testHost())).rejects.toThrow(/--chip esp32 --port COM3 /);
  expect(port.opened).toEqual([9600, 115200]);
  expect(port.interrupts[0][1]).toBeGreaterThanOrEqual(8000);
});

test("a silent port is tried at every speed before any Ctrl-C", async () => {
  const port = deafPort("");
  await expect(withBoard(port, {}, testHost())).rejects.toThrow(
    /chip esp32 [^]*chip esp32c3 [^]*chip esp32s3 /,
  );
  expect(port.opened).toEqual([115200, 9600, 115200, 9600]);
  expect(port.interrupts[0][0]).toBeGreaterThanOrEqual(8000);
});

const ROM = "ets Jun  8 2016 00:22:57\r\n\r\nrst:0x1 (POWERON_RESET),";

test.each([
  [
    `${ROM}boot:0x3 (DOWNLOAD_BOOT(UART0/UART1/SDIO_REI_REO_V2))\r\nwaiting for download\r\n`,
    /ROM's loader.*BOOT/,
  ],
  [`${ROM}boot:0x13\r\n\r\nBrownout detector was triggered\r\n\r\n`.repeat(3), /supply is too weak/],
  [
    "ESP-ROM:esp32s3-20210327\r\nE (211) spi_flash: Detected size(4096k) smaller than the size in the binary image header(8192k). Probe failed.\r\n",
    /built for more flash.*--flash-size detect/,
  ],
  [
    `${ROM}boot:0x13\r\n         |_| espruino.com\r\n 2v29\r\n-> Telnet\r\n`,
    /Espruino is there.*moved the console/,
  ],
])("a board that says %j gets advice of its own", async (banner, advice) => {
  const { message } = await withBoard(deafPort(banner), {}, testHost()).catch((error) => error);
  expect(message).toMatch(advice);
  expect(message).not.toContain("If it has no Espruino");
});

test("the esptool command is for the chip that was heard, or else for the board that was named", () => {
  expect(howToInstallEspruino("", "ttgo-lora32", "/dev/ttyUSB0").split("\n").slice(1)).toEqual([
    "  esptool --chip esp32 --port /dev/ttyUSB0 --baud 921600 write-flash --flash-mode dio --flash-freq 40m " +
      "--flash-size detect 0x1000 bootloader.bin 0x8000 partitions_espruino.bin 0x10000 espruino_esp32.bin",
  ]);
  expect(howToInstallEspruino("ESP-ROM:esp32s3-20210327", "esp32", "a;b")).toMatch(
    /--chip esp32s3 --port PORT /,
  );
  expect(howToInstallEspruino("ESP-ROM:esp32c6-20220919", "esp32", "COM3")).toMatch(/^This is an esp32c6/);
  expect(howToInstallEspruino("", "pixl", "COM3")).toMatch(/adapter is connected at power-on/);
});

const opened = (save) => parseBackup(Buffer.from(formatBackup(save)), "b.json");

test.each(["[1,[0,3],[]]", '[2,[0,3],[null,[7]],[0,"x"]]', '[4,{"any":"shape"}]'])(
  "%s may be restored",
  (save) => expect(opened(save)).toBe(save),
);

test.each(["hello", "{}", "[]", '"1"', "[0,[],[]]", "[1]", '[1,["a"],[]]', "[2,[],{}]", "[1,[],[],7]"])(
  "%s is no save",
  (save) => expect(() => opened(save)).toThrow("not a save"),
);

test("a program of one's own is refused by a version whose faults the compiler does not mend", async () => {
  const connection = { board: { port: "COM3" }, firmware: "2v28" };
  await expect(flash(connection, testHost(), {}, bannerOf("pong"))).rejects.toThrow(/2v28 is too old.*2v29/);
});
