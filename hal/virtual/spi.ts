import { toBytes } from "./bytes";
import { isPin } from "./pin-globals";
import type { Pins } from "./pins";

/** What a program gave to `setup`. */
export interface SpiOptions {
  sck?: unknown;
  mosi?: unknown;
  miso?: unknown;
  baud?: number;
  mode?: number;
}

/** It is told of the traffic on every SPI, and minds only what is on its own pins. */
export interface SpiDevice {
  /** Returns the bytes that it sends back, if it answers. */
  transfer(options: SpiOptions, bytes: readonly number[]): number[] | undefined;
}

export const isOnWires = (options: SpiOptions, wires: Partial<Record<"sck" | "mosi" | "miso", number>>) =>
  Object.entries(wires).every(([name, pin]) => Number(options[name as keyof SpiOptions]) === pin);

/** An `SPI` object of Espruino's. */
export function createSpi(pins: Pins, devices: readonly SpiDevice[]) {
  let options: SpiOptions = {};

  /** A pin that is given is low during the transfer, and high after it. */
  const send = (data: unknown, select?: unknown) => {
    const bytes = toBytes(data);
    if (select !== undefined) pins.write(Number(select), false);
    const answers = devices.map((device) => device.transfer(options, bytes));
    if (select !== undefined) pins.write(Number(select), true);
    return answers.find(Boolean);
  };

  return {
    setup: (given: SpiOptions = {}) => void (options = given),
    write(...data: unknown[]) {
      if (isPin(data.at(-1))) send(data.slice(0, -1), data.at(-1));
      else send(data);
    },
    send: (data: unknown, select?: unknown) => send(data, select) ?? toBytes(data).fill(0),
  };
}
