import { BOARDS } from "../../boards";
import { UserError } from "../../formats/user-error";
import { BROWSER_FLASHER, NoEspruino } from "../../link/blank-board";
import type { Host } from "../../link/host";
import type { Port } from "../../link/line";
import { create, element, setShown, setText } from "../dom";
import { richText } from "./rich-text";
import { PortInUse } from "./serial";
import { choosePort } from "./ways";

// A new board has its maker's demo. The page sends its owner to Espruino's own flasher, and waits with the port free.

/** Opens the port, calls `onFound` once Espruino has answered, and does the job. */
export type Attempt<T> = (port: Port, host: Host, onFound: () => void) => Promise<T>;

const STILL_BLANK =
  "Espruino does not answer yet. When the flasher has finished, press the board's reset button.";
const IN_USE = "The port cannot be opened yet. Let the flasher finish, and close its tab.";

function showSteps({ builds, message }: NoEspruino, board: string) {
  element<HTMLAnchorElement>("blank-flasher").href = BROWSER_FLASHER;
  setText("blank-notes", BOARDS[board].setupNotes?.join(" ") ?? "");
  setText("blank-build", builds.length > 1 ? `chip on your board: ${builds.join(", ")}` : builds[0]);
  element("blank-details").replaceChildren(create("p", {}, ...richText(message)));
  setShown("blank", true);
  element("blank").scrollIntoView({ block: "nearest" });
}

/** Resolves when the user is back from the flasher, or says to go on. Only for that click may a port be chosen. */
function untilBack(signal: AbortSignal, hasLeft: () => boolean) {
  const waiting = new AbortController();
  element("blank").classList.add("waiting");
  return new Promise<"came back" | "clicked">((resolve, reject) => {
    const stop = () => reject(new UserError("Stopped."));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop, waiting);
    addEventListener("focus", () => hasLeft() && resolve("came back"), waiting);
    element("blank-on").addEventListener("click", () => resolve("clicked"), waiting);
  }).finally(() => {
    waiting.abort();
    element("blank").classList.remove("waiting");
  });
}

/** Tries again. Gives no result if it is too soon, or if the user leaves for the flasher, which needs the port. */
async function retry<T>(attempt: Attempt<T>, port: Port, host: Host) {
  const [looking, left] = [new AbortController(), new AbortController()];
  addEventListener("blur", () => left.abort(), looking);
  const onFound = () => {
    looking.abort();
    setShown("blank", false);
  };
  setText("blank-status", "Looking for Espruino.");
  try {
    return {
      result: await attempt(port, { ...host, signal: AbortSignal.any([host.signal, left.signal]) }, onFound),
    };
  } catch (error) {
    if (left.signal.aborted) setText("blank-status", "");
    else if (error instanceof NoEspruino) setText("blank-status", STILL_BLANK);
    else if (error instanceof PortInUse) setText("blank-status", IN_USE);
    else throw error;
    return undefined;
  } finally {
    looking.abort();
  }
}

/** Does a job on a board, and if that turns out to need Espruino first, goes on once it has it. */
export async function onceItHasEspruino<T>(attempt: Attempt<T>, port: Port, host: Host, board: string) {
  try {
    return await attempt(port, host, () => {});
  } catch (error) {
    if (!(error instanceof NoEspruino && port.isWire && error.builds.length > 0)) throw error;
    showSteps(error, board);
  }
  let hasLeft = false;
  const link = element("blank-flasher");
  link.onclick = link.onauxclick = () => void (hasLeft = true);
  setText("blank-status", "");
  try {
    for (;;) {
      // A chip with USB of its own comes back as another port.
      if ((await untilBack(host.signal, () => hasLeft)) === "clicked") port = await choosePort("serial");
      const done = await retry(attempt, port, host);
      if (done) return done.result;
    }
  } finally {
    setShown("blank", false);
  }
}
