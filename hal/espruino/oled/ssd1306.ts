import { type Chip, Command, Parameter } from "./commands";

export const ssd1306: Chip = {
  firstColumn: 0,
  setup: () => [
    Command.DeactivateScroll,
    Command.ChargePump,
    Parameter.ChargePumpOn,
    Command.AddressingMode,
    Parameter.PageAddressing,
  ],
};
