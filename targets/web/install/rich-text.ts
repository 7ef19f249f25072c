import { BROWSER_FLASHER, DOWNLOADS } from "../../link/blank-board";
import { create } from "../dom";

/** Only our own addresses become links. All else, such as what a board said, stays text. */
function withLinks(text: string) {
  const link = (href: string) => create("a", { href, target: "_blank", rel: "noopener" }, href);
  return text
    .split(/(https:\S+[^\s,.])/)
    .map((piece) => ([BROWSER_FLASHER, DOWNLOADS].includes(piece) ? link(piece) : piece));
}

/** A message that was written for a terminal. Its indented lines, which are commands or a table, become a block. */
export const richText = (message: string) =>
  message
    .replaceAll("\nerror: ", ". ")
    .replace(/^the (USB|game)/, "The $1")
    .split(/((?:\n {2}.*)+\n?)/)
    .flatMap<Node | string>((piece, index) =>
      index % 2 ? [create("code", {}, piece.replace(/^\n? {2}|\n$/gm, ""))] : withLinks(piece),
    );
