// A program of one's own, which is built in place of the game. Its bundle starts with its name, and that names its save.

const SIGNATURE = "/*espruino-program ";

/** All the letters that a name in Storage can have. A journal's has that many. */
const FILE_NAME_LENGTH = 28;
const SAVE_ENDING = "-save";

/** The file's name, or its folder's if that says more, in letters that any board and any disk can take. */
export function programNameOf(absolutePath: string) {
  const parts = absolutePath.replace(/\.\w+$/, "").split(/[\\/]/);
  const name = parts.findLast((part) => !/^(main|index|src)?$/i.test(part)) ?? "main";
  return name
    .toLowerCase()
    .replace(/[ .]/g, "-")
    .replace(/[^\w-]/g, (letter) => letter.charCodeAt(0).toString(16))
    .slice(0, FILE_NAME_LENGTH - SAVE_ENDING.length);
}

export const bannerOf = (name: string) => `${SIGNATURE}${name}*/`;

/** The name of the program that this bundle, or the start of it, is. Undefined for the game, and for any other code. */
export const programIn = (code: string) =>
  code.startsWith(SIGNATURE) ? /^[\w-]+/.exec(code.slice(SIGNATURE.length))?.[0] : undefined;

export const saveFileOf = (name: string) => (name + SAVE_ENDING).padEnd(FILE_NAME_LENGTH, "_");

/** The program whose save this file of Storage is, if it is one. */
export const ownerOfSave = (file: string) =>
  file.length === FILE_NAME_LENGTH ? new RegExp(`^(.+)${SAVE_ENDING}_*$`).exec(file)?.[1] : undefined;

/** The build drops a store that is never used, and the name of its file with it. */
export const usesStore = (code: string) => code.includes(saveFileOf(programIn(code) ?? ""));
