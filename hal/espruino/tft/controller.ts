import { Light } from "../../display";
import { Unwired, type Wiring } from "../../wiring";
import { setUpDisplaySpi } from "../spi";
import { TFT_CHIPS, type TftName } from "./chips";
import { AddressMode, Command, PixelFormat } from "./commands";
import { orient } from "./orientation";

/** How long a chip must be left alone, in milliseconds. */
const enum Wait {
  AfterReset = 120,
  AfterSleep = 120,
  AfterWaking = 10,
}

/** The backlight's duty while it is dim. */
const DIM = 0.08;

function setUpBus(wiring: Wiring, baud: number) {
  const hasCs = wiring.cs !== Unwired.Pin;
  // A chip whose CS is tied low needs the clock to rest high.
  setUpDisplaySpi(wiring, baud, hasCs ? 0 : 3);
  // Nothing else is on this bus.
  if (hasCs) digitalWrite(wiring.cs, 0);
}

/** A colour panel's controller on SPI. It is reset and set up at once, and stays dark until `light` is called. */
export function createTftController(wiring: Wiring) {
  const chip = TFT_CHIPS[wiring.display as TftName];
  // A Pico rounds down to a fraction of 62.5 MHz. An ESP32 gives at most 27 on pins of one's own choice.
  const baud = global.ESP32 ? Math.min(chip.baud, 27_000_000) : chip.baud;
  const module = chip.module(wiring.height, wiring.shifted);
  const { mode, left, top } = orient(chip, module, wiring);

  // A pin as the last argument of a write is low during it and high after it: a command, and then its data.
  const dc = Pin(wiring.dc);
  const write = SPI1.write.bind(SPI1);
  const startColumns = SPI1.write.bind(SPI1, Command.ColumnAddress, dc);
  const startRows = SPI1.write.bind(SPI1, Command.RowAddress, dc);
  const startPixels = SPI1.write.bind(SPI1, Command.WriteMemory, dc);

  /** Espruino has no delay, but the bus keeps time: this clocks out so many milliseconds of NOP commands. */
  const wait = (ms: number) => write({ data: new Uint8Array(250), count: (ms * baud) / 2_000_000 }, dc);

  const send = (command: number[]) => {
    write(command[0], dc);
    write(command.slice(1));
  };

  const wake = () => {
    write(Command.ExitSleep, dc);
    wait(Wait.AfterWaking);
    chip.setup().forEach(send);
    send([Command.PixelFormat, PixelFormat.Rgb565]);
    send([Command.AddressMode, mode]);
    write(module.inverted !== wiring.invertColours ? Command.EnterInvertMode : Command.ExitInvertMode, dc);
    write(Command.EnterNormalMode, dc);
  };

  const backlight = (level: Light) => {
    if (wiring.backlight === Unwired.Pin) return;
    if (level === Light.Dim) analogWrite(wiring.backlight, DIM);
    else digitalWrite(wiring.backlight, level === Light.On ? 1 : 0);
  };

  backlight(Light.Off);
  if (wiring.vext !== Unwired.Pin) digitalWrite(wiring.vext, 0);
  setUpBus(wiring, baud);
  if (wiring.reset !== Unwired.Pin) {
    // The datasheets ask for 10 microseconds low; the interpreter takes longer between two calls.
    digitalWrite(wiring.reset, 0);
    digitalWrite(wiring.reset, 1);
  } else write(Command.SoftReset, dc);
  wait(Wait.AfterReset);
  wake();

  /** For `setColumns` and `setRows`: each range's four bytes, as one number. */
  const prepare = (first: number, length: number, pitch: number, count: number) =>
    new Int32Array(count).map((_, index) => {
      const from = first + index * pitch;
      const to = from + length - 1;
      return (from >> 8) | ((from & 255) << 8) | ((to >> 8) << 16) | (to << 24);
    });
  const range = new Int32Array(1);
  const rangeBytes = range.buffer;

  return {
    /** Chooses the rectangle that the next writes fill, row by row. */
    window(x: number, y: number, width: number, height: number) {
      "inline";
      // The build drops a test of a constant, but not the adding of 0.
      const firstX = left ? x + left : x;
      const firstY = top ? y + top : y;
      const lastX = firstX + (width - 1);
      const lastY = firstY + (height - 1);
      startColumns();
      write(firstX >> 8, firstX, lastX >> 8, lastX);
      startRows();
      write(firstY >> 8, firstY, lastY >> 8, lastY);
      startPixels();
    },
    /** The columns of so many windows, each `pitch` on from the last; and the same for rows. */
    prepareColumns: (x: number, width: number, pitch: number, count: number) =>
      prepare(x + left, width, pitch, count),
    prepareRows: (y: number, height: number, pitch: number, count: number) =>
      prepare(y + top, height, pitch, count),
    /** With prepared ranges, these three do what `window` does in half the time. The chip keeps a range that is not set. */
    setColumns(columns: number) {
      "inline";
      range[0] = columns;
      startColumns();
      write(rangeBytes);
    },
    setRows(rows: number) {
      "inline";
      range[0] = rows;
      startRows();
      write(rangeBytes);
    },
    startPixels,
    /** While this is on, the chip's columns are the picture's rows, so a window fills column by column. */
    transpose(isOn: boolean) {
      "inline";
      write(Command.AddressMode, dc);
      write(isOn ? mode ^ AddressMode.Exchange : mode);
    },
    /** Pixels in RGB565, high byte first. Up to 2v29 an ESP32 takes at most 4,092 bytes in one piece. */
    write: write as (pixels: SpiData) => void,
    /** The picture is kept while the panel is off. Lighting it sends the set-up again, which mends a chip that was reset. */
    light(level: Light) {
      if (level === Light.Off) {
        backlight(level);
        write(Command.DisplayOff, Command.EnterSleep, dc);
        wait(Wait.AfterSleep);
      } else {
        wake();
        write(Command.DisplayOn, dc);
        backlight(level);
      }
    },
  };
}

export type TftController = ReturnType<typeof createTftController>;
