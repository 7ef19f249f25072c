import { bytesOf, pictureOf } from "../../hal/virtual/picture";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "./handheld";
import { savedFiles } from "./journal";

/** What timers draw within this many ms of a press is part of its picture. */
const AT_ONCE = 2;
/** Between presses made by name: time for a finger to let go, and for the contact to settle. */
const FINGER = 40;

/**
 * A session with a bundle on the virtual board, kept so that Espruino can be taken through the same one.
 * It knows the game only by its buttons, its picture and the `snake` handle.
 *
 * `shots` is the boot, each press, each call from the console and each timer that drew. Those that changed the
 * picture have its `pixels`, as bytes.
 */
export class Film {
  shots = [];

  /** `wiring` is the config keys that the bundle was built with. `prepare` may change Storage before the boot. */
  constructor({ board, wiring, bundle, save, prepare, name }) {
    this.config = configOf({ board, ...wiring });
    this.handheld = new Handheld(this.config, bundle, nodeRealm);
    this.files = save ? savedFiles(save, bundle) : {};
    Object.assign(this, { board, bundle });
    const virtual = this.handheld.board;
    for (const file of Object.entries(this.files)) virtual.storage.write(...file);
    prepare?.(virtual.storage);
    this.image = virtual.flash.bytes.slice();
    this.handheld.switchOn();
    this.shoot({ kind: "boot", name });

    const guard = virtual.guard.bind(virtual);
    virtual.guard = (task) => this.turn(() => guard(task));
    this.call("seed", 1);
  }

  get status() {
    return structuredClone(this.handheld.snake.status());
  }

  get now() {
    return this.handheld.now;
  }

  /** Notes a moment, with the picture if that is new. */
  shoot(shot) {
    const pixels = Buffer.from(bytesOf(pictureOf(this.handheld.board.panel)));
    if (!this.pixels?.equals(pixels)) shot.pixels = pixels;
    this.pixels = shot.pixels ?? this.pixels;
    this.shots.push(Object.assign(shot, { at: this.now, status: this.status }));
    return shot;
  }

  turn(task) {
    const before = this.status;
    task();
    if (this.pressing) return;
    const shot = this.shoot({ kind: "timer" });
    const after = shot.status;
    if (after.steps === before.steps + 1 && after.screen === before.screen) {
      const isMeal = after.score !== before.score;
      Object.assign(shot, { kind: "step", isMeal });
    } else if (!shot.pixels) this.shots.pop();
  }

  /** A press at a time, which is left unnamed, or a press by name after a moment. */
  press(button, name, at = this.now + FINGER) {
    this.handheld.runUntil(at);
    this.pressing = true;
    this.handheld.apply({ at: this.now, kind: "press", button });
    if (name) this.wait(AT_ONCE);
    this.pressing = false;
    this.shoot({ kind: "press", button, name });
    return this;
  }

  /** The presses of a game that began when this film had run for `from` ms, until `endsAt` in that game. */
  play({ events, endsAt }, from = this.now) {
    for (const { at, button } of events) this.press(button, undefined, from + at);
    return this.wait(from + endsAt - this.now);
  }

  wait(ms) {
    this.handheld.runUntil(this.now + ms);
    return this;
  }

  /** Runs until the screen is none of these. */
  waitOut(...screens) {
    const limit = this.now + 120_000;
    while (screens.includes(this.status.screen)) {
      if (!this.handheld.board.timers.runNext(limit)) throw new Error(`stuck on ${this.status.screen}`);
    }
    return this;
  }

  /** Calls a function of the `snake` handle. */
  call(method, ...values) {
    this.handheld.snake[method](...values);
    const code = `snake.${method}(${JSON.stringify(values).slice(1, -1)})`;
    this.shoot({ kind: "call", code });
    return this;
  }
}
