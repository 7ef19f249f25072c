import { requireSize } from "../formats/text";
import { UserError } from "../formats/user-error";
import { WrongFile } from "../formats/wrong-file";
import { element, say } from "./dom";

// What the page says when a user's input will not do. It stays on show until they do something else.

/** Where a file belongs on the page, in place of the command's advice. */
const PLACES: Record<string, string> = {
  "a built game": "the page builds its own",
  "a backup": "open it under Install, Saves",
  "a config file": "choose its settings under Install",
  "a replay": "load it under Replays",
  "a level": "open it under Paint levels",
};

export function wordsFor(error: unknown) {
  if (!(error instanceof UserError)) throw error;
  if (error instanceof WrongFile && error.actual in PLACES) return `${error.fact}; ${PLACES[error.actual]}`;
  return error.message.replace(/, with --modes [\w,-]+/, " under Install, Modes");
}

/** By the id of the element that shows it. */
const onShow = new Map<string, string>();

function refuse(noticeId: string, words: string) {
  onShow.set(noticeId, words);
  say(noticeId, words, true);
  element(noticeId).scrollIntoView({ block: "nearest" });
}

export function clearRefusals() {
  for (const [id, words] of onShow) if (element(id).textContent === words) say(id, "");
  onShow.clear();
}

/** Does something that a user's input may make fail, and says what was wrong in the element `noticeId`. */
export async function attempt(noticeId: string, action: () => unknown) {
  clearRefusals();
  try {
    await action();
  } catch (error) {
    refuse(noticeId, wordsFor(error));
  }
}

const byNumberThenName = new Intl.Collator("en", { numeric: true }).compare;

/** Hands over each file chosen in an input, in the order of their names, and names each that is refused. */
export function onFile(
  id: string,
  kind: string,
  limit: number,
  noticeId: string,
  open: (bytes: Uint8Array, name: string) => unknown,
) {
  const input = element<HTMLInputElement>(id);
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])].sort((a, b) => byNumberThenName(a.name, b.name));
    const faults: string[] = [];
    input.value = "";
    clearRefusals();
    for (const file of files) {
      try {
        requireSize(file.name, kind, file.size, limit);
        await open(new Uint8Array(await file.arrayBuffer()), file.name);
      } catch (error) {
        const words = wordsFor(error);
        faults.push(words.startsWith(file.name) ? words : `${file.name}: ${words}`);
      }
    }
    if (faults.length === 0) return;
    if (files.length > 1) faults.unshift(`Opened ${files.length - faults.length} of ${files.length} files.`);
    refuse(noticeId, faults.join("\n"));
  });
}
