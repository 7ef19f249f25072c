import { type Chip, Command, Parameter } from "./commands";

/** It has 132 columns with the glass in their middle, and knows page addressing only. */
export const sh1106: Chip = {
  firstColumn: 2,
  setup: () => [Command.DcDcControl, Parameter.DcDcOn],
};
