import type { Wiring } from "../../wiring";
import type { Bus } from "./bus";
import { Command } from "./commands";

const enum I2c {
  Bitrate = 400000,
  Address = 0x3c,
  OtherAddress = 0x3d,
  /** The control bytes: all that follows in this write is commands, or is pixels. */
  Commands = 0x00,
  Pixels = 0x40,
}

const nowhere = () => {};

export function createI2cBus(wiring: Wiring): Bus {
  I2C1.setup({ sda: wiring.sda, scl: wiring.scl, bitrate: I2c.Bitrate });

  let address = 0;
  // Bound, so that a step calls straight into the native function.
  let sendCommands: (...commands: Bytes[]) => void = nowhere;
  let sendPixels: (pixels: Uint8Array) => void = nowhere;

  const tryAddress = (candidate: number) => {
    address = candidate;
    sendCommands = I2C1.writeTo.bind(I2C1, address, I2c.Commands);
    sendPixels = I2C1.writeTo.bind(I2C1, address, I2c.Pixels);
    sendCommands(Command.Nop);
  };

  return {
    find() {
      try {
        tryAddress(wiring.address || I2c.Address);
      } catch {
        tryAddress(wiring.address || I2c.OtherAddress);
      }
    },
    drop() {
      sendCommands = nowhere;
      sendPixels = nowhere;
    },
    command: (commands) => sendCommands(commands),
    writeAt(page, lowerColumn, higherColumn, pixels) {
      "inline";
      sendCommands(page, lowerColumn, higherColumn);
      sendPixels(pixels);
    },
    status() {
      // After pixels a read would give pixels.
      sendCommands(Command.Nop);
      try {
        return I2C1.readFrom(address, 1)[0];
      } catch {
        // Many modules are wired for writing only.
        return 0;
      }
    },
    resendMs: 2200,
  };
}
