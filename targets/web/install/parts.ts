import { Unwired } from "../../../hal/wiring";
import { BOARDS } from "../../boards";
import { switchesOf } from "../../boards/switches";
import type { Config } from "../../formats/config";
import type { PinKey } from "../../formats/pins";
import { takes } from "../../formats/settings";

// What a config asks its maker to connect: the diagram's contents, with no geometry.

export interface Wire {
  /** The board's pin, and what is printed beside the part's. */
  from: string;
  to: string;
}

export interface Part {
  shape: "display" | "stick" | "switches" | "buzzer";
  title: string;
  /** Of switches, the last is their common wire. */
  wires: Wire[];
}

const POWER = [
  { from: "GND", to: "GND" },
  { from: "3V3", to: "VCC" },
];
const DISPLAY_PINS = {
  scl: "SCL",
  sda: "SDA",
  sck: "SCK",
  mosi: "MOSI",
  reset: "RES",
  dc: "DC",
  cs: "CS",
  vext: "EN",
};
const SWITCH_NAMES: Record<string, string> = { rivalLeft: "2nd left", rivalRight: "2nd right" };

export function partsOf({ board, wiring }: Config) {
  const facts = BOARDS[board];
  const isLoose = (key: PinKey) => wiring[key] !== Unwired.Pin && takes(facts, `pins.${key}`);
  const wiresOf = (names: Partial<Record<PinKey, string>>) =>
    (Object.entries(names) as [PinKey, string][]).flatMap(([key, to]) =>
      isLoose(key) ? [{ from: `D${wiring[key]}`, to }] : [],
    );
  const usesBoot = wiring.action === facts.bootPin;
  const hasStick = isLoose("stickX");
  const switches = switchesOf(facts, wiring)
    .filter(({ key }) => isLoose(key) && !(key === "action" && (usesBoot || hasStick)))
    .map(({ key, name, label }) => ({
      from: name,
      to: wiring.controls === "corners" ? label.replace(/.*\(|\)/g, "") : (SWITCH_NAMES[key] ?? key),
    }));
  const [common, other] = wiring.activeHigh ? ["3V3", "GND"] : ["GND", "3V3"];

  // A module on SPI has these two pins, and ignores the bus if they float.
  const tiedOff = [
    ...(wiring.bus === "spi" && wiring.reset === Unwired.Pin ? [{ from: "3V3", to: "RES" }] : []),
    ...(wiring.bus === "spi" && wiring.cs === Unwired.Pin ? [{ from: "GND", to: "CS" }] : []),
  ];

  const parts: Part[] = [];
  const add = (shape: Part["shape"], title: string, before: Wire[], signals: Wire[], after: Wire[] = []) =>
    signals.length > 0 && parts.push({ shape, title, wires: [...before, ...signals, ...after] });
  const hasLooseDisplay = takes(facts, "bus");
  if (hasLooseDisplay) add("display", wiring.display.toUpperCase(), POWER, wiresOf(DISPLAY_PINS), tiedOff);
  if (hasStick)
    add(
      "stick",
      "Stick",
      POWER,
      wiresOf({ stickX: "VRx", stickY: "VRy", ...(!usesBoot && { action: "SW" }) }),
    );
  add("switches", "Switches", [], switches, [{ from: common, to: "common" }]);
  add("buzzer", "Piezo", [], wiresOf({ buzzer: "+" }), [{ from: "GND", to: "−" }]);

  const notes = [
    parts.length > 0
      ? "Go by the names: your board has its pins in another order. D4 may be printed as 4, IO4 or GPIO4."
      : "There is nothing to wire.",
    wiring.bus === "spi" && "SCK and MOSI may be printed as D0 and D1 on the display.",
    tiedOff.some(({ to }) => to === "RES") &&
      "If the display stays dark with RES on 3V3, give RES a pin of its own under Pins and settings.",
    hasStick && "The stick takes 3V3, though its pin may say 5V.",
    usesBoot && "Action is the board's own BOOT button.",
    wiring.ownResistors && `Each switch also needs a resistor of about 10 kΩ from its pin to ${other}.`,
  ];
  return { parts, hasLooseDisplay, notes: notes.filter(Boolean).join(" ") };
}
