import type { BoardModel } from "./model";
import type { Edge, Pins, WatchOptions } from "./pins";
import type { VirtualStick } from "./stick";

interface Wires {
  model: BoardModel;
  pins: Pins;
  stick: VirtualStick;
  guard(task: () => void): void;
  pwm(pin: number, duty: number, hertz: number): void;
}

/** The most that any board has. */
const D_PINS = 49;

const IS_PIN = Symbol("pin");

/** Some of Espruino's functions take a pin otherwise than its number. */
export const isPin = (value: unknown) => typeof value === "object" && value !== null && IS_PIN in value;

/** Espruino's pins, and the functions that take them. */
export function pinGlobals({ model, pins, stick, guard, pwm }: Wires) {
  const digitalWrite = (pin: unknown, level: unknown) => pins.write(Number(pin), !!level);
  const pinMode = (pin: unknown, mode = "input") => pins.setMode(Number(pin), mode);
  const pinObject = (pin: number) => ({
    [IS_PIN]: true,
    valueOf: () => pin,
    toString: () => `D${pin}`,
    read: () => pins.read(pin),
    write: (level: unknown) => digitalWrite(pin, level),
    set: () => digitalWrite(pin, 1),
    reset: () => digitalWrite(pin, 0),
    toggle: () => digitalWrite(pin, !pins.read(pin)),
    mode: (mode: string) => pinMode(pin, mode),
  });
  const named = [
    ...Array.from({ length: D_PINS }, (_, pin) => [`D${pin}`, pinObject(pin)]),
    ...model.buttons.map((pin, index) => [`BTN${index + 1}`, pinObject(pin)]),
  ];
  return {
    ...(Object.fromEntries(named) as object),
    BTN: pinObject(model.buttons[0]),
    LED: pinObject(model.led),
    LED1: pinObject(model.led),
    Pin: function (pin: unknown) {
      return pinObject(Number(pin));
    },
    pinMode,
    digitalWrite,
    digitalRead: (pin: unknown) => Number(pins.read(Number(pin))),
    digitalPulse: (pin: unknown, level: unknown) =>
      [level, !level].forEach((each) => digitalWrite(pin, each)),
    analogRead: (pin: unknown) => (model.analogPins.includes(Number(pin)) ? stick.read(Number(pin)) : NaN),
    analogWrite: (pin: unknown, duty: number, options?: { freq?: number }) =>
      pwm(Number(pin), duty, options?.freq ?? 0),
    clearWatch: pins.unwatch.bind(pins),
    setWatch(onEdge: (edge: Edge) => void, target: unknown, options?: WatchOptions | boolean) {
      const pin = Number(target);
      if (model.unwatchablePins.includes(pin)) throw new Error(`Unable to set watch on D${pin}`);
      const defaults = model.buttons.includes(pin) ? { edge: 1, debounce: 25 } : {};
      return pins.watch((edge) => guard(() => onEdge(edge)), pin, {
        ...defaults,
        ...(typeof options === "object" ? options : { repeat: options }),
      });
    },
  };
}
