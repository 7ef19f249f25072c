import type { Snake } from "../engine/snake";
import { Packed } from "../levels/packed";

/** The links in a ring as text for a save, one character each. */
export function trailText(body: Snake["body"]) {
  let text = "";
  for (let at = body.oldest; at <= body.newest; at++) text += String.fromCharCode(Packed.Zero + body.at(at));
  return text;
}
