import { readdirSync } from "node:fs";
import { HOW_TO_OPEN_RADIO } from "../../boards/pixl";
import { UserError } from "../../formats/user-error";
import type { Port } from "../../link/line";
import { openThroughCli } from "./espruino-cli";
import { openSerial } from "./serial";

export interface Candidate {
  path: string;
  manufacturer?: string;
}

/** What the name of a port stands for. Only the espruino CLI reaches those that are not serial. */
export function kindOfPort(port: string) {
  if (/^([\da-f]{2}:){5}[\da-f]{2}$/i.test(port)) return "bluetooth-address";
  if (/^(pixl|bangle)\.js/i.test(port)) return "bluetooth-name";
  return /^tcp:\/\//i.test(port) ? "tcp" : "serial";
}

/** The serial ports on USB. */
async function usbPorts(): Promise<Candidate[]> {
  const { SerialPort } = await import("serialport");
  try {
    return (await SerialPort.list()).filter((port) => port.vendorId);
  } catch {
    // On Linux the list comes from udevadm, which not every system has.
    return readdirSync("/dev").flatMap((name) =>
      /^tty(USB|ACM)\d+$/.test(name) ? [{ path: `/dev/${name}` }] : [],
    );
  }
}

/** The only candidate. Of several, none is tried: one of them could be a printer in mid-job. */
export function choosePort(candidates: Candidate[]): string {
  if (candidates.length === 1) return candidates[0].path;
  if (candidates.length === 0) {
    throw new UserError(
      `no board found on USB. Use a cable that carries data, or name the port with --port. Over Bluetooth: --port "Pixl.js" or --port "Bangle.js". ${HOW_TO_OPEN_RADIO}`,
    );
  }
  const lines = candidates.map(
    ({ path, manufacturer }) => `\n  --port ${path}${manufacturer ? `   (${manufacturer})` : ""}`,
  );
  throw new UserError(`more than one port could be the board; choose one:${lines.join("")}`);
}

/** The port of this name, or with none the only one on USB. */
export async function findPort(given?: string): Promise<Port> {
  const name = given ?? choosePort(await usbPorts());
  if (name === "" || name.startsWith("-")) throw new UserError(`--port: "${name}" is not the name of a port`);
  const kind = kindOfPort(name);
  return {
    name,
    isWire: kind === "serial",
    open: (baud) => (kind === "serial" ? openSerial(name, baud) : openThroughCli(name, kind)),
  };
}
