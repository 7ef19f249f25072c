// Numbers that the code takes to be the same. A baked module runs in the build, so this costs a board nothing.
import { Button } from "../hal/buttons";
import { Band } from "./engine/field";
import { COLUMNS } from "./engine/grid";
import { Direction, Link } from "./engine/link";
import { Outcome, Tile } from "./engine/tiles";
import { Intent } from "./steering/controls";
import { Glyph, Pair, Sprite } from "./views/mono/sprites";
import { CREATURES } from "./views/view";

function same(why: string, first: number, ...others: number[]) {
  if (others.some((other) => other !== first)) throw new Error(`these must be the same number: ${why}`);
}

same("a step returns the link's bit as its outcome", Outcome.Crossed, Link.Wrapped);
same("a step tests for nothing in its way, and for nothing to report", 0, Tile.Empty, Outcome.Moved);
same("a level's walls are unpacked from one bit each", 1, Tile.Wall);
same("the autopilot takes the odd tiles for taken", 1, Tile.Wall & Tile.Snake & ~Tile.Prize & 1);
same("a level counts its empty cells by row, and the field by band", COLUMNS, Band.Cells);

same("an arrow is its direction", Direction.Right, Button.Right, Intent.Right);
same("an arrow is its direction", Direction.Down, Button.Down, Intent.Down);
same("an arrow is its direction", Direction.Left, Button.Left, Intent.Left);
same("an arrow is its direction", Direction.Up, Button.Up, Intent.Up);
same("an odd intent turns right", 1, Intent.TurnRight & Intent.RivalTurnRight & 1);
same("an even intent turns left", 0, (Intent.TurnLeft | Intent.RivalTurnLeft) & 1);

same("a tail's link is its sprite", 0, Pair.Tail);
same("or-ing a link to these hides its wrapping", Link.Wrapped, Pair.Head, Glyph.Body);
same("or-ing a link to this hides its wrapping", Link.Wrapped, Pair.OpenHead & (Link.Count - 1));
same("the tiles' sprites follow the creatures'", Sprite.Tile, Sprite.Creature + CREATURES);
