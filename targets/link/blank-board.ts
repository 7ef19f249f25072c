import { BOARDS } from "../boards";
import type { Esptool } from "../boards/facts";

// What to tell somebody whose board has no Espruino. Installing it is left to its makers' tools.

export const BROWSER_FLASHER = "https://www.espruino.com/Espressif+Flash";
export const DOWNLOADS = "https://www.espruino.com/Download";

/** What an ESP32's ROM prints at reset names its chip. The first one's gives only a date. */
const chipIn = (heard: string) =>
  /ESP-ROM:(esp32\w*)/.exec(heard)?.[1] ?? (/\bets \w{3} +\d+ 20\d\d/.test(heard) ? "esp32" : undefined);

const command = ({ chip, flashFrequency, images }: Esptool, port: string) =>
  `esptool --chip ${chip} --port ${port} --baud 921600 write-flash --flash-mode dio ` +
  `--flash-freq ${flashFrequency} --flash-size detect ${Object.entries(images).flat().join(" ")}`;

/** For the chip that was heard, or else the board that was named, or else each chip that the game runs on. */
export function howToInstallEspruino(heard: string, board: string | undefined, port: string) {
  const tools = new Map(
    Object.values(BOARDS).flatMap(({ esptool }) => (esptool ? [[esptool.chip, esptool]] : [])),
  );
  const chip = chipIn(heard) ?? (board && BOARDS[board].esptool?.chip);
  if (board && !chip)
    return `A ${BOARDS[board].title} turns its serial port on only if the adapter is connected at power-on.`;
  if (chip && !tools.has(chip))
    return `This is an ${chip}, and the game runs on: ${[...tools.keys()].join(", ")}.`;
  const commands = [...tools.values()].filter((tool) => !chip || tool.chip === chip);
  const choice = chip ? `, choosing the build for the ${commands[0].flasherChoice},` : "";
  const word = /^[\w/.:-]+$/.test(port) ? port : "PORT";
  return (
    `If it has no Espruino yet, install that from Chrome or Edge at ${BROWSER_FLASHER}${choice} or, with the files from ${DOWNLOADS} and esptool 5, by:` +
    commands.map((tool) => `\n  ${command(tool, word)}`).join("")
  );
}
