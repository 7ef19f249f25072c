import type { Wiring } from "../../wiring";
import { AddressMode, type Chip, type Module } from "./commands";

/** What to change in a portrait's address mode for each quarter turn clockwise. */
const TURNS = [
  AddressMode.Plain,
  AddressMode.Exchange | AddressMode.MirrorColumns,
  AddressMode.MirrorColumns | AddressMode.MirrorRows,
  AddressMode.Exchange | AddressMode.MirrorRows,
];

/** The address mode that shows a picture upright, and the address that its top left pixel then has. */
export function orient(chip: Chip, module: Module, wiring: Wiring) {
  const turns = wiring.rotation / 90 + (wiring.width > wiring.height ? 1 : 0);
  const turned = chip.portrait ^ TURNS[turns];
  const isExchanged = turned & AddressMode.Exchange;
  const mirror = isExchanged ? AddressMode.MirrorRows : AddressMode.MirrorColumns;
  const order = module.blueFirst !== wiring.swapRedBlue ? AddressMode.BlueFirst : AddressMode.Plain;
  const mode = (wiring.mirrored ? turned ^ mirror : turned) | order;

  // A mirrored axis counts from the far end of the memory, not of the glass.
  const spareColumns = module.columns - wiring.height - module.firstColumn;
  const spareRows = module.rows - wiring.width - module.firstRow;
  const column = mode & AddressMode.MirrorColumns ? spareColumns : module.firstColumn;
  const row = mode & AddressMode.MirrorRows ? spareRows : module.firstRow;
  return { mode, left: isExchanged ? row : column, top: isExchanged ? column : row };
}
