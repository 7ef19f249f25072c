import { Unwired, type Wiring } from "../../../hal/wiring";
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
  shape: "display" | "touch" | "stick" | "switches" | "buzzer";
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
  backlight: "BLK",
  vext: "EN",
};
const TOUCH_PINS = {
  touchSck: "T_CLK",
  touchCs: "T_CS",
  touchMosi: "T_DIN",
  touchMiso: "T_DO",
  touchIrq: "T_IRQ",
};
const SWITCH_NAMES: Record<string, string> = { rivalLeft: "2nd left", rivalRight: "2nd right" };

function displayNotes({ bus, depth, reset }: Wiring) {
  if (bus !== "spi") return [];
  return [
    depth > 1
      ? "On the display, SCK and MOSI may be printed as SCL and SDA, and BLK as LED."
      : "SCK and MOSI may be printed as D0 and D1 on the display.",
    reset === Unwired.Pin &&
      "If the display stays dark with RES on 3V3, give RES a pin of its own under Pins and settings.",
  ];
}

export function partsOf({ board, wiring }: Config) {
  const facts = BOARDS[board];
  const isLoose = (key: PinKey) =>
    wiring[key] !== Unwired.Pin && takes(facts, `pins.${key}`) && !facts.ownButtons?.includes(wiring[key]);
  const isColour = wiring.depth > 1;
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
    ...(isColour && wiring.backlight === Unwired.Pin ? [{ from: "3V3", to: "BLK" }] : []),
  ];

  const parts: Part[] = [];
  const add = (shape: Part["shape"], title: string, before: Wire[], signals: Wire[], after: Wire[] = []) =>
    signals.length > 0 && parts.push({ shape, title, wires: [...before, ...signals, ...after] });
  const hasLooseDisplay = takes(facts, "bus");
  if (hasLooseDisplay) add("display", wiring.display.toUpperCase(), POWER, wiresOf(DISPLAY_PINS), tiedOff);
  add("touch", "Touch", [], wiresOf(TOUCH_PINS));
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
      ? "Go by the names: your board has its pins in another order. D4 may be printed as 4, IO4, GP4 or GPIO4."
      : "There is nothing to wire.",
    ...(hasLooseDisplay ? displayNotes(wiring) : []),
    hasStick && "The stick takes 3V3, though its pin may say 5V.",
    usesBoot && "Action is the board's own BOOT button.",

    wiring.ownResistors && `Each switch also needs a resistor of about 10 kΩ from its pin to ${other}.`,
  ];
  return { parts, hasLooseDisplay, notes: notes.filter(Boolean).join(" ") };
}
