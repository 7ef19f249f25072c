// The app's files in a watch's Storage. The App Loader's form has each name start with the app's id.

/** The App Loader has a "snake" already. */
export const APP_ID = "esnake";

export const APP_CODE = "esnake.app.js";
export const APP_ICON = "esnake.img";
/** What launchers and the App Loader know an app by. */
export const APP_INFO = "esnake.info";

/** They take turns. If both hold a save, the first counts. */
export const APP_SAVES = ["esnake.a.save", "esnake.b.save"];
/** For `Storage.list`, which given a string also lists any name that ends with that string's first letter. */
export const APP_SAVE_PATTERNS = [/^esnake\.a\.save$/, /^esnake\.b\.save$/];
