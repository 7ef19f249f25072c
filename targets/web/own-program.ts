import type { OwnProgram } from "../simulator/page-firmware";
import { element, say } from "./dom";

/** What serves only the game. */
const GAME_PARTS =
  "#go-install, #install, #editor, #replays, label:has(#board, #rival), #touch-help, #map, #status, h2:has(+ #status)";

/** Fits the page to a program that `web --entry` serves in place of the game. */
export function showOwnProgram({ name, isWatched }: OwnProgram) {
  document.title = name;
  document.querySelector("h1")!.textContent = name;
  for (const part of document.querySelectorAll<HTMLElement>(GAME_PARTS)) part.hidden = true;
  element("inspector").querySelector("small")!.textContent =
    "The console and the display's bytes, step by step";
  if (!isWatched) return;
  const builds = new EventSource("builds");
  builds.addEventListener("built", ({ data }) => data !== PREBUILT.buildId && location.reload());
  builds.addEventListener("fault", ({ data }) => say("notice", JSON.parse(data) as string, true));
}
