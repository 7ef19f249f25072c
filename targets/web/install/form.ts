import { BOARDS } from "../../boards";
import { warningsOf } from "../../formats/advice";
import { type Config, valuesOf } from "../../formats/config";
import { sizesOf } from "../../formats/panel";
import { OPTIONAL_PINS, type PinKey } from "../../formats/pins";
import { type SettingKey, SETTINGS } from "../../formats/settings";
import { create, element, setText } from "../dom";
import { kept } from "../kept";
import { type Chosen, givingWayTo, isPin, settle, without } from "./choices";
import { createModeBoxes, tickedModes, tickModes } from "./modes";
import { titleOf } from "./titles";

// The config as a form. Its fields, choices, checks and advice are the config's own.

const KEPT = "install";
const VERSION = 1;
const ON_TOP = ["board", "display", "size", "bus", "controls"];

function keptChoices(): Chosen {
  try {
    const { version, chosen } = JSON.parse(kept.get(KEPT) ?? "") as { version: number; chosen: Chosen };
    return version === VERSION && settle(chosen) ? chosen : {};
  } catch {
    return {};
  }
}

function optionsFor(key: string, { board, wiring }: Config) {
  if (!isPin(key)) {
    const choices = key === "size" ? sizesOf(wiring.display) : SETTINGS[key as SettingKey].choices;
    return choices?.map((choice) => new Option(titleOf(key, choice), choice));
  }
  const pins = BOARDS[board].pins.toSorted((a, b) => a - b).map((pin) => `D${pin}`);
  const mayLack = OPTIONAL_PINS.includes(key.slice("pins.".length) as PinKey);
  return [...(mayLack ? ["none"] : []), ...pins].map((pin) => new Option(pin, pin));
}

function fieldFor(key: string, value: string, config: Config) {
  const options = optionsFor(key, config);
  const control = document.createElement(options ? "select" : "input");
  if (options) control.append(...options);
  else control.setAttribute("type", "number");
  [control.name, control.value] = [key, value];
  const help = ON_TOP.includes(key) ? undefined : SETTINGS[key as SettingKey]?.help;
  const name = create("span", {}, key.replace("pins.", ""));
  return create("label", {}, name, control, ...(help ? [create("small", {}, help)] : []));
}

function groupOf(key: string) {
  if (ON_TOP.includes(key)) return "parts";
  return isPin(key) ? "pins" : "settings";
}

const paragraph = (className: string, text: string) => create("p", { className }, text);

export function createForm(onChange: () => void) {
  const root = element<HTMLFormElement>("install-form");
  const controlOf = (key: string) => root.elements.namedItem(key) as HTMLElement | null;
  let chosen = keptChoices();
  let { config, faults } = settle(chosen);
  /** Choices that did not fit a board. They come back on one that they fit. */
  let misfits: Chosen = {};

  /** Keeps all that fits the new board, and says what does not. */
  function moveTo(board: string) {
    const wanted: Chosen = { ...misfits, ...chosen, board };
    const unfit = givingWayTo("board", wanted);
    const lost = unfit
      .filter((key) => key in chosen && chosen[key] !== BOARDS[board].defaults[key])
      .map((key) => `${key} ${titleOf(key, wanted[key])}`);
    chosen = without(wanted, ...unfit);
    misfits = without(wanted, ...Object.keys(chosen));
    return lost.length > 0 ? `Left out, as unfit for the ${BOARDS[board].title}: ${lost.join(", ")}.` : "";
  }

  /** With no value, the key goes back to its default. */
  function choose(key: string, value?: string) {
    let remark = "";
    if (value === undefined) chosen = without(chosen, key);
    else if (key === "board") remark = moveTo(value);
    else {
      const wanted = { ...without(chosen, key), [key]: value };
      chosen = without(wanted, ...givingWayTo(key, wanted));
    }
    ({ config, faults } = settle(chosen));
    kept.set(KEPT, JSON.stringify({ version: VERSION, chosen }));
    setText("install-remark", remark);
    draw();
    onChange();
  }

  function drawFields() {
    const focused = (document.activeElement as HTMLSelectElement | null)?.name;
    const values = valuesOf(config);
    for (const key in without(faults, "modes")) values[key] = chosen[key];
    for (const group of root.querySelectorAll(".fields")) group.replaceChildren();
    for (const [key, value] of Object.entries(values)) {
      const group = element(`install-${groupOf(key)}`);
      group.append(fieldFor(key, value, config));
      if (!(key in faults)) continue;
      controlOf(key)?.setAttribute("aria-invalid", "true");
      group.append(paragraph("bad", `${key}: ${faults[key]}`));
    }
    if (focused && focused !== "modes") controlOf(focused)?.focus({ preventScroll: true });
  }

  function draw() {
    drawFields();
    tickModes(chosen.modes);
    setText("install-no-modes", "modes" in faults ? "Tick at least one." : "");
    const wrong = Object.keys(faults);
    const warnings = warningsOf(config).filter(({ key }) => !(key in faults));
    element("install-advice").replaceChildren(
      ...warnings.map(({ key, text }) => paragraph("warning", `${key}: ${text}`)),
      paragraph("bad", wrong.length > 0 ? `To go on, change ${wrong.join(" and ")} above.` : ""),
    );
    if (wrong.some((key) => key !== "modes" && groupOf(key) !== "parts"))
      element<HTMLDetailsElement>("install-more").open = true;
  }

  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    choose(name, name === "modes" ? tickedModes() : value);
  });
  createModeBoxes();
  draw();
  return {
    choose,
    /** Of all the choices that pass their checks. */
    get config() {
      return config;
    },
    get isValid() {
      return Object.keys(faults).length === 0;
    },
    /** Until some hardware is chosen, the board is whichever answers. */
    named: () => (Object.keys(without(chosen, "modes")).length > 0 ? config.board : undefined),
  };
}
