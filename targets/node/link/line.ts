import { statSync } from "node:fs";
import { isatty } from "node:tty";
import { UserError } from "../../formats/user-error";
import { spawnCli } from "./espruino-cli";
import { kindOfPort } from "./ports";

/** Bytes to and from a board's console, as Latin-1 text. */
export interface Line {
  write(text: string): void;
  close(): Promise<void>;
}

export interface LineEvents {
  onData(text: string): void;
  /** The other end went away. */
  onGone(): void;
}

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

async function openSerial(port: string, baudRate: number, events: LineEvents): Promise<Line> {
  const { SerialPort } = await import("serialport");
  const serial = new SerialPort({ path: port, baudRate, autoOpen: false });
  await new Promise<void>((resolve, reject) => {
    if (process.platform !== "win32" && !statSync(port).isCharacterDevice())
      throw new Error("it is not a device");
    serial.open((error) => (error ? reject(error) : resolve()));
  }).catch((error: Error) => {
    throw new UserError(`${port}: ${causeOfRefusal(error.message.replaceAll(port, "the port"))}`);
  });
  serial.on("data", (data: Buffer) => events.onData(data.toString("latin1")));
  serial.on("close", events.onGone).on("error", events.onGone);
  if (process.platform !== "win32") {
    // serialport sees a pulled cable only while it waits for data. Between two reads it takes the end of
    // the file for "nothing yet", for ever. A terminal that has hung up also stops being a terminal.
    const watch = setInterval(() => {
      if (serial.isOpen && !isatty(serial.port?.fd ?? -1)) serial.close();
    }, HANG_UP_CHECK_MS).unref();
    serial.on("close", () => clearInterval(watch));
  }
  return {
    write: (text) => void serial.write(text, "latin1"),
    close: () => new Promise((resolve) => (serial.isOpen ? serial.close(() => resolve()) : resolve())),
  };
}

/** With no file to upload, the CLI is a terminal on its standard streams. */
async function openThroughCli(port: string, baud: number, events: LineEvents): Promise<Line> {
  const cli = spawnCli(port, baud, []);
  let connected = false;
  await new Promise<void>((resolve, reject) => {
    const refuse = () => {
      const fix =
        kindOfPort(port) === "tcp"
          ? "Check the address."
          : "Check that it is on, near and not connected to something else; Bluetooth also needs the espruino CLI's optional modules.";
      reject(new UserError(`${port}: the espruino CLI could not connect. ${fix}`));
    };
    const timer = setTimeout(refuse, 20_000);
    cli.onOutput((text) => {
      if (connected) events.onData(text);
      else if (/^Connected/m.test(text)) {
        connected = true;
        clearTimeout(timer);
        resolve();
      }
    });
    void cli.exited.then(() => (connected ? events.onGone() : refuse()));
  });
  return { write: cli.write, close: cli.stop };
}

export const openLine = (port: string, baud: number, events: LineEvents) =>
  (kindOfPort(port) === "serial" ? openSerial : openThroughCli)(port, baud, events);
