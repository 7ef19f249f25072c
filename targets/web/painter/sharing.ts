import { formatLevels } from "../../formats/level-file";
import { download, element, setShown, setText } from "../dom";
import type { LevelSet } from "../level-kinds";
import { linkTo } from "./link";

export function downloadLevels({ kind, levels }: LevelSet) {
  const words = levels[0].name.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["level"];
  download(`${levels.length > 1 ? kind : words.join("-")}.txt`, formatLevels(levels));
}

export async function shareLink(set: LevelSet) {
  const field = element<HTMLInputElement>("link");
  field.value = await linkTo(set);
  setShown("sharing", true);
  field.select();
  // The clipboard may be missing or refuse.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  setText(
    "link-hint",
    (isCopied ? "Copied. " : "Copy this link. ") +
      (isLocal
        ? "This page is on your own computer, so the link opens only here: send a friend the download."
        : "Whoever opens it can play at once."),
  );
}
