import { formatBackup, parseBackup } from "../../formats/backup";
import { create, download, element, setShown } from "../dom";
import { kept, UNREADABLE } from "../kept";
import { attempt } from "../refusals";

// Copies of saves that were about to be put at risk or replaced. Each is a backup file, under the key
// "save-copy/TIME/SOURCE". Those of earlier versions have no source.

const PREFIX = "save-copy/";
const MOST = 10;
export const BACKUP_FILE = "snake-backup.json";

/** `source` is where the save came from. Says where the copy is. */
export function keepCopy(save: string, source: string) {
  const backup = formatBackup(save);
  for (const key of kept.keys(PREFIX)) if (kept.get(key) === backup) kept.remove(key);
  for (const key of kept.keys(PREFIX).slice(0, 1 - MOST)) kept.remove(key);
  kept.set(`${PREFIX}${new Date().toISOString()}/${source}`, backup);
  if (!kept.isAtRisk()) return "this browser, under Saves";
  download(BACKUP_FILE, backup);
  return `your downloads, as ${BACKUP_FILE}`;
}

export interface Destinations {
  toPage(save: string): Promise<void>;
  toBoard(save: string): Promise<void>;
}

const row = (title: string, ...buttons: HTMLElement[]) =>
  create("li", { className: "row" }, create("span", {}, title), ...buttons);

const button = (text: string, action: () => unknown) =>
  create("button", { onclick: () => attempt("install-notice", action) }, text);

const downloadButton = (key: string, file: string) =>
  button("Download", () => download(file, kept.get(key) ?? ""));

function restoreButtons(save: () => string, { toPage, toBoard }: Destinations) {
  const forBoard = button("→ board", () => toBoard(save()));
  forBoard.dataset.needs = "board";
  return [button("→ this page", () => toPage(save())), forBoard];
}

export function showOpened(file: string, save: string, destinations: Destinations) {
  element("install-opened").replaceChildren(row(file, ...restoreButtons(() => save, destinations)));
}

export function showCopies(destinations: Destinations) {
  const copies = kept.keys(PREFIX).map((key) => {
    const [, time, source] = key.split("/");
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const save = () => parseBackup(new TextEncoder().encode(kept.get(key)), "this copy");
    const title = source ? `From ${source}, ${when}` : when;
    return row(title, ...restoreButtons(save, destinations), downloadButton(key, BACKUP_FILE));
  });
  const unreadable = kept
    .keys(`${UNREADABLE}save-`)
    .map((key) => row("From this page: a save that it could not read", downloadButton(key, `${key}.json`)));
  element("install-copies").replaceChildren(...copies.reverse(), ...unreadable);
  setShown("install-has-copies", copies.length + unreadable.length > 0);
}
