export const element = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;

export const contextOf = (id: string) =>
  element<HTMLCanvasElement>(id).getContext("2d") as CanvasRenderingContext2D;

/** A new element. A string among its children is text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** Always as text, never as markup. Unchanged text is left alone, so that a selection in it survives. */
export function setText(id: string, text: string) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function say(id: string, text: string, isBad = false) {
  setText(id, text);
  element(id).classList.toggle("bad", isBad);
}

export const setShown = (id: string, isShown: boolean) => element(id).toggleAttribute("hidden", !isShown);

export const setEnabled = (id: string, isEnabled: boolean) =>
  element(id).toggleAttribute("disabled", !isEnabled);

/** A double click counts once. */
export function onClick(id: string, action: () => void) {
  element(id).addEventListener("click", ({ detail }) => detail < 2 && action());
}

/** For a button that people press several times in quick succession. */
export const onEachClick = (id: string, action: () => void) => element(id).addEventListener("click", action);

export function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Milliseconds as minutes and seconds. */
export function clockText(ms: number) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
