import type { TouchScreen } from "../../hal/virtual/touch-module";
import { STROKE_PIXELS } from "../../src/steering/stroke";
import type { Handheld } from "./handheld";
import type { Move } from "./moves";
import { isDuel, isPlaying, LISTS, onTouchScreen, screenOf } from "./stand-ins";
import type { Way } from "./thumb";

/** Where another stroke does on a watch what the arrow does on a pad. */
const INSTEAD: Record<string, Partial<Record<Way, Way>>> = {
  records: { up: "down", down: "up" },
  map: { up: "left", left: "up" },
};

/** What a finger does on a watch in place of an arrow. A sideways stroke runs along the bottom, below any list. */
export function onWatch(handheld: Handheld, glass: TouchScreen, arrow: Way): Move[] {
  const screen = screenOf(handheld);
  const takesStrokes = isPlaying(handheld) ? !isDuel(handheld) : LISTS.includes(screen);
  if (!takesStrokes) return onTouchScreen(handheld, glass, arrow);

  const x = handheld.config.wiring.width >> 1;
  const bottom = handheld.config.wiring.height - 1;
  const paths: Record<Way, [number, number, number]> = {
    left: [bottom, x - STROKE_PIXELS, bottom],
    right: [bottom, x + STROKE_PIXELS, bottom],
    up: [bottom, x, bottom - STROKE_PIXELS],
    down: [bottom - STROKE_PIXELS, x, bottom],
  };
  const [fromY, toX, toY] = paths[INSTEAD[screen]?.[arrow] ?? arrow];
  return [() => glass.touch(x, fromY), () => glass.touch(toX, toY), () => glass.lift()];
}
