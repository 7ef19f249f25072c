import { existsSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { UserError } from "../../formats/user-error";
import { createReceiver, type Line } from "../../link/line";
import { otherUserOf } from "./port-users";

const HANG_UP_CHECK_MS = 100;

function causeOfRefusal(message: string) {
  if (/no such file|not found|ENOENT/i.test(message)) {
    return "no such port. Plug the board in with a cable that carries data, or leave out --port to have it found.";
  }
  if (/permission|EACCES|not permitted/i.test(message)) {
    return 'no permission to open it. On Linux, run "sudo usermod -aG dialout $USER" and log in again.';
  }
  // Windows says "Access denied" of a port that another program has open.
  if (/lock|busy|access denied|temporarily unavailable/i.test(message)) {
    return "the port is busy. Close the program that has it open, such as the Espruino IDE or a serial monitor.";
  }
  return `cannot be opened as a serial port (${message}). Check the name.`;
}

export async function openSerial(port: string, baudRate: number): Promise<Line> {
  const user = existsSync(port) && otherUserOf(port);
  if (user) throw new UserError(`${port}: the port is busy: ${user} has it open. Close that program.`);
  const { SerialPort } = await import("serialport");
  const serial = new SerialPort({ path: port, baudRate, autoOpen: false });
  await new Promise<void>((resolve, reject) => {
    if (process.platform !== "win32" && !statSync(port).isCharacterDevice())
      throw new Error("it is not a device");
    serial.open((error) => (error ? reject(error) : resolve()));
  }).catch((error: Error) => {
    throw new UserError(`${port}: ${causeOfRefusal(error.message.replaceAll(port, "the port"))}`);
  });
  // A port with no such wires refuses, and needs none.
  const setWires = (dtr: boolean, rts: boolean) =>
    new Promise((resolve) => serial.set({ dtr, rts }, resolve));
  // Windows opens a port with DTR on and RTS off, which holds an ESP32's GPIO0 low, so that its next reset enters
  // the ROM's loader. With both on, neither pulls.
  await setWires(true, true);
  const receiver = createReceiver();
  serial.on("data", (data: Buffer) => receiver.push(data.toString("latin1")));
  serial.on("close", receiver.end).on("error", receiver.end);
  if (process.platform !== "win32") {
    // serialport sees a pulled cable only while it waits for data. Between two reads it takes the end of
    // the file for "nothing yet", for ever. A terminal that has hung up also stops being a terminal.
    const watch = setInterval(() => {
      if (serial.isOpen && !isatty(serial.port?.fd ?? -1)) serial.close();
    }, HANG_UP_CHECK_MS).unref();
    serial.on("close", () => clearInterval(watch));
  }
  return {
    ...receiver,
    write: async (text) => void serial.write(text, "latin1"),
    async close() {
      if (!serial.isOpen) return;
      // Left to itself, Windows drops DTR first, and RTS alone resets an ESP32.
      await setWires(true, false);
      await setWires(false, false);
      await new Promise((resolve) => serial.close(resolve));
    },
  };
}
