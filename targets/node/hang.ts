import { createContext, Script } from "node:vm";
import { UserError } from "../formats/user-error";

const HANG_SECONDS = 5;

const context = createContext({});
const callTask = new Script("task()");

/** Somebody else's program may loop for ever. This ends `task` with an error, if it does. */
export function unlessHung<T>(file: string, task: () => T): T {
  try {
    return callTask.runInContext(Object.assign(context, { task }), { timeout: HANG_SECONDS * 1000 }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new UserError(
      `${file}: the program ran for ${HANG_SECONDS} s without returning; look for a loop that waits on the clock`,
    );
  }
}
