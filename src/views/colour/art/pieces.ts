import { Direction } from "../../../engine/link";
import { Piece } from "../frames";

/** The shape of a cell that a snake entered going one way, and left going another. */
export function pieceOf(entry: Direction, exit: Direction): Piece {
  if (((entry ^ exit) & 1) === 0) return exit & 1 ? Piece.Down : Piece.Across;
  // The first bend joins the bottom to the side that follows it clockwise.
  const back = entry ^ 2;
  const firstSide = ((exit + 1) & 3) === back ? exit : back;
  return Piece.Bend + ((firstSide - Direction.Down) & 3);
}
