import { Contact, type Display, Glass, Light } from "../../display";
import { Unwired, type Wiring } from "../../wiring";
import { createCanvas } from "../canvas";
import type { Bus } from "./bus";
import { type Chip, Command, Parameter } from "./commands";

const enum Ram {
  /** A page is a stripe 8 pixels high, one byte a column. */
  Pages = 8,
  /** It holds two rows of cells. The score bar is the first. */
  Cells = 64,
}

/**
 * Three commands place the cursor, and their operands are bit fields of a cell's number: `ppprcccll`, for
 * the page, the row in it, and the column's higher and lower bits. One product puts a copy of the number at
 * each operand's place in bytes 1 to 3 of an integer. That takes the interpreter three operators, not seven.
 */
const enum Seek {
  Spread = (1 << 2) | (1 << 14) | (1 << 26),
  Fields = 0x0c070700,
  /** From byte 1 up: PageStart, HigherColumn, LowerColumn. */
  Commands = 0x0010b000,
  NextPage = 0x100,
}

/** A 128 x 64 OLED in page addressing, the one mode that every such controller has. */
export function createOled(bus: Bus, chip: Chip, wiring: Wiring): Display {
  const graphics = Graphics.createArrayBuffer(Glass.Width, Glass.Height, 1, {
    vertical_byte: true,
    msb: false,
  });
  const canvas = createCanvas(graphics);
  // Four columns of a page make one word, which holds two cells, one above the other. A step copies
  // the words that it changed into `outgoing`, whose views exist from boot.
  const words = new Int32Array(graphics.buffer);
  const fieldWords = new Int32Array(graphics.buffer, Glass.Width);
  const outgoing = new Int32Array(2);
  const oneWord = new Uint8Array(outgoing.buffer, 0, 4);
  const twoWords = new Uint8Array(outgoing.buffer);
  const cursor = new Int32Array(1);
  const cursorBytes = new Uint8Array(cursor.buffer, 1, 3);
  let level = Light.On;
  let present = true;
  let onLost: () => void;

  const lose = () => {
    if (!present) return;
    present = false;
    print("snake: the display does not answer; check its wires");
    onLost();
  };

  const guarded = (talk: () => void) => {
    try {
      if (present) talk();
    } catch {
      lose();
    }
  };

  const connect = () => {
    if (wiring.reset !== Unwired.Pin) {
      // The datasheets ask for 10 microseconds low; the interpreter takes longer between two calls.
      digitalWrite(wiring.reset, 0);
      digitalWrite(wiring.reset, 1);
    }
    bus.find();
  };

  const setUp = () =>
    bus.command(chip.setup(), [
      Command.MultiplexRatio,
      Glass.Height - 1,
      Command.DisplayOffset,
      0,
      Command.StartLine,
      Command.ComPins,
      Parameter.AlternativeComPins,
      wiring.upsideDown ? Command.SegmentsNormal : Command.SegmentsRemapped,
      wiring.upsideDown ? Command.ComScanNormal : Command.ComScanReversed,
      Command.ShowRam,
      Command.NotInverted,
    ]);

  const shine = () =>
    bus.command(
      Command.Contrast,
      level === Light.On ? wiring.contrast : wiring.contrast >> 4,
      level === Light.Off ? Command.DisplayOff : Command.DisplayOn,
    );

  /** Moves the chip's cursor to a cell, which counts from the top of `firstPage`. */
  const seek = (cell: number, firstPage: number) => {
    "inline";
    cursor[0] =
      ((cell * Seek.Spread) & Seek.Fields) +
      (Seek.Commands + firstPage * Seek.NextPage + (chip.firstColumn << 24));
    bus.command(cursorBytes);
  };

  const wordOf = (cell: number) => {
    "inline";
    return ((cell >> 1) & 0xe0) | (cell & 31);
  };

  const pageBytes = (page: number) => new Uint8Array(graphics.buffer, page * Glass.Width, Glass.Width);

  return {
    start(art, lost) {
      onLost = lost;
      canvas.load(art);
      guarded(connect);
    },
    frame(paint, afresh) {
      const before: number[] = [];
      if (!afresh) for (let page = 0; page < Ram.Pages; page++) before[page] = E.CRC32(pageBytes(page));
      graphics.clear();
      paint();
      guarded(() => {
        if (afresh) setUp();
        for (let page = 0; page < Ram.Pages; page++) {
          const bytes = pageBytes(page);
          if (afresh || before[page] !== E.CRC32(bytes)) {
            seek(page * Ram.Cells, 0);
            bus.data(bytes);
          }
        }
        // Last, because the RAM holds noise at power-up.
        if (afresh) shine();
      });
    },
    fill: canvas.fill,
    text: canvas.text,
    sprite: canvas.sprite,
    // Neither of these is `guarded`: that would make a closure in each step.
    blit(sprite, cell) {
      "warm";
      canvas.sprite(sprite, cell);
      try {
        seek((cell += Ram.Cells), 0);
        outgoing[0] = words[wordOf(cell)];
        bus.data(oneWord);
      } catch {
        lose();
      }
    },
    blitPair(sprite, cell, tall) {
      "inline";
      canvas.sprite(sprite, cell);
      try {
        seek(cell, 1);
        const word = wordOf(cell);
        outgoing[0] = fieldWords[word];
        if (tall) {
          bus.data(oneWord);
          // From an odd row it goes on in the next page.
          if (cell & Glass.Columns) {
            cursor[0] += Seek.NextPage;
            bus.command(cursorBytes);
            outgoing[0] = fieldWords[word + Glass.Columns];
            bus.data(oneWord);
          }
        } else {
          outgoing[1] = fieldWords[word + 1];
          bus.data(twoWords);
        }
      } catch {
        lose();
      }
    },
    light(to) {
      level = to;
      guarded(shine);
    },
    poll() {
      if (present) {
        guarded(() => bus.command(Command.Nop));
        return present ? Contact.Steady : Contact.Lost;
      }
      try {
        connect();
      } catch {
        return Contact.Lost;
      }
      present = true;
      return Contact.Back;
    },
  };
}
