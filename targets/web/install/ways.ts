import { BOARDS } from "../../boards";
import { bluetoothAdvice } from "../../link/symptoms";
import { UserError } from "../../formats/user-error";
import { chooseBluetooth } from "./bluetooth";
import { chooseSerial } from "./serial";

/** The ways from a browser to a board. */
export const WAYS = {
  serial: {
    title: "USB",
    choose: chooseSerial,
    lack: "This browser has no Web Serial, which USB needs. Chrome, Edge and Opera have it, on a computer.",
    notListed:
      "If yours was not in the list, use a cable that carries data, and install its CP210x or CH340 driver. A Pixl.js or a Bangle.js goes by Bluetooth.",
  },
  bluetooth: {
    title: "Bluetooth",
    choose: chooseBluetooth,
    lack: "This browser has no Web Bluetooth. Chrome, Edge and Opera have it, on a computer or on Android; on Linux it is behind a flag.",
    notListed: `${bluetoothAdvice()} Check too that it is near and not connected to something else.`,
  },
};

export type Way = keyof typeof WAYS;

/** The ways to a board, the best first. Until one is named it may be any. */
export function waysTo(board: string | undefined): Way[] {
  if (!board) return ["serial", "bluetooth"];
  if (BOARDS[board].appFile) return ["bluetooth"];
  return BOARDS[board].console.bluetooth ? ["bluetooth", "serial"] : ["serial"];
}

/** Why this browser cannot go a way; empty if it can. */
export function whyNot(way: Way) {
  if (way in navigator) return "";
  return isSecureContext
    ? WAYS[way].lack
    : "Browsers let a page reach a board only from https:// or localhost.";
}

/** Only while a click is being handled. */
export const choosePort = (way: Way) =>
  WAYS[way].choose().catch((error: Error) => {
    throw new UserError(
      error.name === "NotFoundError"
        ? `No board was chosen, and nothing was changed. ${WAYS[way].notListed}`
        : `The browser would not show its list of boards (${error.message}) Allow that in this site's settings.`,
    );
  });
