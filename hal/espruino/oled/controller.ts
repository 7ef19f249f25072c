import { Light } from "../../display";
import { Mono } from "../../mono-display";
import { Unwired, type Wiring } from "../../wiring";
import type { Bus } from "./bus";
import { type Chip, Command, Parameter, Status } from "./commands";

/** An OLED's controller, in page addressing: the one mode that all of them have. */
export function createController(bus: Bus, chip: Chip, wiring: Wiring) {
  const isUpsideDown = wiring.rotation === 180;
  const settings = new Uint8Array(
    chip
      .setup()
      .concat([
        Command.MultiplexRatio,
        Mono.Height - 1,
        Command.DisplayOffset,
        0,
        Command.StartLine,
        Command.ComPins,
        Parameter.AlternativeComPins,
        isUpsideDown === wiring.mirrored ? Command.SegmentsRemapped : Command.SegmentsNormal,
        isUpsideDown ? Command.ComScanNormal : Command.ComScanReversed,
        Command.ShowRam,
        Command.NotInverted,
      ]),
  );

  return {
    reset() {
      if (wiring.reset !== Unwired.Pin) {
        // The datasheets ask for 10 microseconds low; the interpreter takes longer between two calls.
        digitalWrite(wiring.reset, 0);
        digitalWrite(wiring.reset, 1);
      }
      bus.find();
    },
    drop: () => bus.drop(),
    resendMs: bus.resendMs,
    configure() {
      "inline";
      bus.command(settings);
    },
    light(level: Light) {
      "inline";
      bus.command([
        Command.Contrast,
        level === Light.On ? wiring.contrast : wiring.contrast >> 4,
        level === Light.Off ? Command.DisplayOff : Command.DisplayOn,
      ]);
    },
    /** False also where the module cannot tell. */
    reportsOff: () => !!(bus.status() & Status.DisplayOff),
    /** Writes to a page, which is a stripe 8 pixels high: one byte a column, from column `x` on. */
    write(page: number, x: number, columns: Uint8Array) {
      "inline";
      const column = chip.firstColumn ? x + chip.firstColumn : x;
      bus.writeAt(Command.PageStart | page, column & 15, Command.HigherColumn | (column >> 4), columns);
    },
  };
}

export type Controller = ReturnType<typeof createController>;
