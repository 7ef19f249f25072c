import { BOARDS } from "../../boards";
import type { Bundle, Translator } from "../../compiler/bundle";
import { finishFirmware } from "../../edition/firmware";
import type { Config } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import { FILES, type Sources } from "./sources";
import type { Reply } from "./worker";

let sources: Sources | undefined;
let worker: Worker | undefined;

/** The next try starts afresh. */
function failure(cause: string) {
  worker?.terminate();
  worker = undefined;
  return new UserError(`The page's compiler failed (${cause}). Check the network, and try again.`);
}

async function loadSources() {
  if (location.protocol === "file:")
    throw new UserError(
      "A page opened as a file cannot load its compiler. Serve it, as espruino-snake web does.",
    );
  try {
    return (sources ??= (await (await fetch(FILES.sources)).json()) as Sources);
  } catch {
    throw failure(`${FILES.sources} did not load`);
  }
}

const translateInWorker: Translator = (...work) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply>) =>
      "fault" in data ? reject(failure(data.fault)) : resolve(data.bundle);
    worker ??= new Worker(FILES.worker);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(failure("its code did not load"));
    };
    worker.postMessage(work, [port2]);
  });

const translated = new Map<string, Bundle>();

/** A second try at a board does not wait for the compiler again. */
const translate: Translator = async (...work) => {
  const key = JSON.stringify(work);
  const bundle = translated.get(key) ?? (await translateInWorker(...work));
  translated.set(key, bundle);
  return bundle;
};

/** The game for any config: the same bytes as the command builds. */
export const buildInPage = async (config: Config, campaign?: string) =>
  finishFirmware((await loadSources()).games[BOARDS[config.board].entry], config, campaign, translate);

export const compileTool = async (name: string, constants = {}) =>
  (await translate((await loadSources()).tools[name], constants, {})).code;
