import { BOARDS } from "../boards";
import type { Esptool } from "../boards/facts";
import { UserError } from "../formats/user-error";
import { CLOSE_OTHER_READERS } from "./symptoms";

// What to tell somebody whose board has no Espruino. Installing it is left to its makers' tools.

export const BROWSER_FLASHER = "https://www.espruino.com/Espressif+Flash";
export const DOWNLOADS = "https://www.espruino.com/Download";

/** What an ESP32's ROM prints at reset names its chip. The first one's gives only a date. */
const chipIn = (heard: string) =>
  /ESP-ROM:(esp32\w*)/.exec(heard)?.[1] ?? (/\bets \w{3} +\d+ 20\d\d/.test(heard) ? "esp32" : undefined);

const command = ({ chip, flashFrequency, images }: Esptool, port: string) =>
  `esptool --chip ${chip} --port ${port} --baud 921600 write-flash --flash-mode dio ` +
  `--flash-freq ${flashFrequency} --flash-size detect ${Object.entries(images).flat().join(" ")}`;

const TOOLS = [
  ...new Map(
    Object.values(BOARDS).flatMap(({ esptool }) => (esptool ? [[esptool.chip, esptool]] : [])),
  ).values(),
];

/** For the chip that was heard, or else the board that was named, or else each chip that the game runs on. */
function toolsFor(heard: string, board: string | undefined) {
  const chip = chipIn(heard) ?? (board && BOARDS[board].esptool?.chip);
  return TOOLS.filter((tool) => tool.chip === chip || (!chip && !board));
}

export function howToInstallEspruino(heard: string, board: string | undefined, port: string) {
  const tools = toolsFor(heard, board);
  if (tools.length === 0) {
    if (board && !chipIn(heard)) return BOARDS[board].setupNotes?.join(" ") ?? "";
    return `This is an ${chipIn(heard)}, and the game runs on: ${TOOLS.map(({ chip }) => chip).join(", ")}.`;
  }
  const choice = tools.length === 1 ? `, choosing the build for the ${tools[0].flasherChoice},` : "";
  const word = /^[\w/.:-]+$/.test(port) ? port : "PORT";
  return (
    `If it has no Espruino yet, install that from Chrome or Edge at ${BROWSER_FLASHER}${choice} or, with the files from ${DOWNLOADS} and esptool 5, by:` +
    tools.map((tool) => `\n  ${command(tool, word)}`).join("")
  );
}

/** Nothing on a port shows any sign of Espruino. */
export class NoEspruino extends UserError {
  /** The builds that this board may need, as the browser flasher names them. */
  readonly builds: string[];

  constructor(port: string, heard: string, board: string | undefined) {
    super(
      `${port}: nothing there answers as Espruino does${heard ? ", though something is talking" : ""}. ` +
        `Check that this is the board, and that it is awake. ${CLOSE_OTHER_READERS} ` +
        howToInstallEspruino(heard, board, port),
    );
    this.builds = toolsFor(heard, board).map(({ flasherChoice }) => flasherChoice);
  }
}
