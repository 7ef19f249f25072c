import { requireSize } from "../formats/text";
import { UserError } from "../formats/user-error";

export const element = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;

export const contextOf = (id: string) =>
  element<HTMLCanvasElement>(id).getContext("2d") as CanvasRenderingContext2D;

/** Always as text, never as markup. Unchanged text is left alone, so that a selection in it survives. */
export function setText(id: string, text: string) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function say(id: string, text: string, isBad = false) {
  setText(id, text);
  element(id).classList.toggle("bad", isBad);
}

export function onClick(id: string, action: () => void) {
  element(id).addEventListener("click", action);
}

export function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Hands over each file chosen in an input. What is wrong with one is said in the element `noticeId`. */
export function onFile(
  id: string,
  kind: string,
  limit: number,
  noticeId: string,
  open: (bytes: Uint8Array, name: string) => void,
) {
  const input = element<HTMLInputElement>(id);
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      requireSize(file.name, kind, file.size, limit);
      open(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(noticeId, error.message, true);
    } finally {
      input.value = "";
    }
  });
}

/** The browser's storage, which may be turned off or full: the page then works on without it. */
export const kept = {
  get(key: string) {
    try {
      return localStorage.getItem(`espruino-snake/${key}`);
    } catch {
      return null;
    }
  },
  set(key: string, value: string) {
    try {
      localStorage.setItem(`espruino-snake/${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

/** Empty, wall, prize, snake. */
export const TILE_COLOURS = ["#0b0f15", "#3b78ff", "#ff4438", "#2fd05a"];
