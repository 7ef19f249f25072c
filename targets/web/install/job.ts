import { UserError } from "../../formats/user-error";
import type { Host } from "../../link/host";
import { create, element, say, setEnabled, setShown } from "../dom";
import { buildTool } from "../compiler";
import { wordsFor } from "../refusals";
import { keepCopy } from "./copies";
import { richText } from "./rich-text";
import { titleOf } from "./titles";

// The page as the host of the link's commands: one job at a time, with its messages, its progress and a way to stop.

function showFault(message: string) {
  say("install-notice", "", true);
  element("install-notice").append(...richText(message));
}

function setBusy(isBusy: boolean) {
  setShown("install-busy", isBusy);
  for (const id of ["install-choices", "install-extras"]) setEnabled(id, !isBusy);
  element("install-progress").removeAttribute("value");
}

const log = (text: string) => element("install-log").append(create("p", {}, text));

const pageHost = (signal: AbortSignal): Host => ({
  say: log,
  progress(fraction) {
    const bar = element<HTMLProgressElement>("install-progress");
    if (!bar.hasAttribute("value")) log("Sending the game to the board.");
    bar.value = fraction;
  },
  async confirmReplacing(question) {
    if (!confirm(`${question} Replace it?`)) throw new UserError("Nothing was changed.");
  },
  keep: (save) => keepCopy(save, "a board"),
  tool: (name, constants = {}) => buildTool(name, constants, { say: log, signal }),
  toChoose: (key, value) => `set ${key} to ${titleOf(key, value)} above`,
  toCheckUp: 'press "Check the board"',
  signal,
});

/** Runs `job`, and shows the sentence that it ends with, or its fault. */
export async function runJob(job: (host: Host) => Promise<string>) {
  const [stop, running] = [new AbortController(), new AbortController()];
  element("install-stop").addEventListener("click", () => stop.abort(), running);
  addEventListener("beforeunload", (event) => event.preventDefault(), running);
  element("install-log").replaceChildren();
  say("install-notice", "");
  setBusy(true);
  try {
    say("install-notice", await job(pageHost(stop.signal)));
  } catch (error) {
    showFault(error instanceof UserError ? wordsFor(error) : `A bug in espruino-snake: ${String(error)}`);
    if (!(error instanceof UserError)) throw error;
  } finally {
    running.abort();
    setBusy(false);
    element("install-notice").scrollIntoView({ block: "nearest" });
  }
}
