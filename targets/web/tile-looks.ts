import { Thing } from "../../src/engine/things";
import { Tile } from "../../src/engine/tiles";

interface Look {
  colour: string;
  /** An SVG path, on a cell that reaches from -5 to 5. Without one the tile fills its cell. */
  shape?: string;
}

const disc = (radius: number, x = 0) =>
  `M${x - radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** How the painter and the inspector show each tile. No two differ by colour alone. */
export const TILE_LOOKS: Record<number, Look> = {
  [Tile.Empty]: { colour: "#0b0f15" },
  [Tile.Wall]: { colour: "#3b78ff" },
  [Tile.Prize]: { colour: "#ff4438", shape: disc(3.6) },
  [Tile.Snake]: { colour: "#2fd05a" },
  [Thing.PortalA]: { colour: "#3fe0f0", shape: disc(4.8) + disc(2.8) },
  [Thing.PortalB]: { colour: "#ff7ad9", shape: "M0-5 5 0 0 5-5 0ZM0-2.4 2.4 0 0 2.4-2.4 0Z" },
  [Thing.Key]: { colour: "#ffd24a", shape: `${disc(2.5, -2.5)}${disc(1, -2.5)}M0-.8H5V3H3.4V.8H0Z` },
  [Thing.Door]: { colour: "#d99a3d", shape: "M-5-5H5V5H-5ZM-1.6-2.6H1.6V0H.7V3H-.7V0H-1.6Z" },
  [Thing.Feast]: { colour: "#ff8a3d", shape: `${disc(5)}M-.9-3H.9V-.9H3V.9H.9V3H-.9V.9H-3V-.9H-.9Z` },
  [Thing.Shrinker]: { colour: "#bfe9ff", shape: "M-4-4.5H4L1 0 4 4.5H-4L-1 0Z" },
  [Thing.Poison]: {
    colour: "#b56bff",
    shape: "M-4.5-3-3-4.5 0-1.5 3-4.5 4.5-3 1.5 0 4.5 3 3 4.5 0 1.5-3 4.5-4.5 3-1.5 0Z",
  },
  [Thing.HazardAcross]: { colour: "#f4f6fa", shape: "M-5 0-1.2-4V-1.2H1.2V-4L5 0 1.2 4V1.2H-1.2V4Z" },
  [Thing.HazardDown]: { colour: "#f4f6fa", shape: "M0-5-4-1.2H-1.2V1.2H-4L0 5 4 1.2H1.2V-1.2H4Z" },
};

/** Draws a tile about the origin, 10 units wide. */
export function drawTile(context: CanvasRenderingContext2D, tile: number) {
  const { colour, shape } = TILE_LOOKS[tile];
  context.fillStyle = colour;
  if (shape) context.fill(new Path2D(shape), "evenodd");
  else context.fillRect(-5, -5, 10, 10);
}
