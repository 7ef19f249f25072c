import type { Bulk } from "../../../hal/bulk";
import type { MonoDisplay } from "../../../hal/mono-display";
import type { World } from "../../world";
import type { Cells } from "./cells";
import type { Layout } from "./layout";
import type { Text } from "./text";

/** What each part of the one-bit view is given. */
export interface MonoContext {
  display: MonoDisplay;
  bulk: Bulk;
  world: World;
  layout: Layout;
  text: Text;
  cells: Cells;
}
