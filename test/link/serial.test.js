import { spawn } from "node:child_process";
import { chmodSync, closeSync, constants, existsSync, openSync } from "node:fs";
import { SerialPort } from "serialport";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { kindOfPort } from "../../targets/node/link/ports";
import { openSerial } from "../../targets/node/link/serial";
import { sandbox } from "../support/command";
import { SOCAT } from "../support/needs";

const NOBODY = 65534;

/** A pseudo-terminal with nothing behind it. */
async function cable(name = "tty") {
  const port = sandbox().path(name);
  const socat = spawn(SOCAT, [`PTY,link=${port},raw,echo=0`, "STDIO"]);
  onTestFinished(() => void socat.kill());
  await vi.waitUntil(() => existsSync(port), 5000);
  return { port, socat };
}

test.each([
  ["/dev/ttyUSB0", "serial"],
  ["COM3", "serial"],
  [":::::::::::::::::", "serial"],
  ["C1:6F:4D:4A:C3:27", "bluetooth-address"],
  ["Pixl.js c327", "bluetooth-name"],
  ["TCP://board.local", "tcp"],
])("%s is reached by %s", (port, kind) => expect(kindOfPort(port)).toBe(kind));

describe.skipIf(!SOCAT)("a serial line", () => {
  test("notices a cable that is pulled between two reads", async () => {
    const { port, socat } = await cable();
    const line = await openSerial(port, 115200);
    onTestFinished(line.close);
    socat.stdin.write(">");
    expect(await line.read(60_000)).toBe(">");
    socat.kill("SIGKILL");
    // Holds up the next read until the terminal has hung up.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    expect(await line.read(60_000)).toBeUndefined();
  });

  test("raises DTR and RTS together, and drops RTS first, so that RTS is never on alone", async () => {
    const set = vi.spyOn(SerialPort.prototype, "set");
    await (await openSerial((await cable()).port, 115200)).close();
    expect(set.mock.calls.map(([wires]) => wires)).toEqual([
      { dtr: true, rts: true },
      { dtr: true, rts: false },
      { dtr: false, rts: false },
    ]);
  });

  test("names the group to join when there is no permission", async () => {
    const { port } = await cable();
    // Once as ourselves, which loads all that it needs: another user may not be able to read this folder.
    await (await openSerial(port, 115200)).close();
    chmodSync(port, 0);
    if (process.getuid() === 0) process.seteuid(NOBODY);
    const refusal = await openSerial(port, 115200).catch((error) => error);
    process.seteuid(process.getuid());
    expect(refusal.message).toMatch(/tty: no permission.*dialout/);
  });

  test.skipIf(process.platform !== "linux")(
    "names a program that reads the port without a lock",
    async () => {
      const { port } = await cable();
      const input = openSync(port, constants.O_RDONLY | constants.O_NOCTTY);
      const cat = spawn("cat", { stdio: [input, "ignore", "ignore"] });
      onTestFinished(() => void cat.kill());
      closeSync(input);
      await expect(openSerial(port, 115200)).rejects.toThrow(
        `the port is busy: cat (process ${cat.pid}) has it open`,
      );
    },
  );

  test("takes no word of the port's name for the cause of a refusal", async () => {
    const { port } = await cable("permission not found");
    onTestFinished((await openSerial(port, 115200)).close);
    await expect(openSerial(port, 115200)).rejects.toThrow(/the port is busy/);
    const tooLong = sandbox().path("busy".repeat(100));
    await expect(openSerial(tooLong, 115200)).rejects.toThrow(/cannot be opened as a serial port/);
  });
});
