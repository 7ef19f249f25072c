// What a bundle calls in place of a built-in that Espruino gets wrong. A bundle holds only those that it needs.
// Nothing mends these files, so they are written in what Espruino gets right; and they run on V8 too, in the simulator.

export * from "./angles";
export * from "./dates";
export * from "./json";
export * from "./lists";
export * from "./numbers";
export * from "./objects";
export * from "./texts";
