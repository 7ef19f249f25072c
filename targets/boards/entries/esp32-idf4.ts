export { createBoard } from "./esp32";

// Espruino's builds for the C3 and the S3 nap until the next timer, for up to 50 ms, and no button ends a nap.
// A turn is never late for its step, which is a timer; this one keeps the menus as quick as on other boards.
setInterval(() => {}, 20);
