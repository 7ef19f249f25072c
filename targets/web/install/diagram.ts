import { BOARDS } from "../../boards";
import type { Config } from "../../formats/config";
import { type Part, partsOf } from "./parts";

// The wiring as a picture: the board on the left, each part on the right, and one straight wire a row, so that none
// cross. It is as wide as a phone, so its text is never scaled down. Colours are in install.css.

const WIDTH = 340;
const ROW = 22;
const GAP = 22;
const [BOARD_EDGE, PART_EDGE] = [128, 186];
const SIGNAL_COLOURS = ["#ffd24a", "#5ec8ff", "#63dd8a", "#d49bff", "#ff9f52", "#4fe0d0", "#ff8fc0"];
const SUPPLY_COLOURS: Record<string, string> = { GND: "#8b97a8", "3V3": "#ff5d55" };

type Attributes = Record<string, string | number>;

function svg(tag: string, attributes: Attributes, ...children: (Node | string)[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

const box = (look: string, x: number, y: number, width: number, height: number, rx = 3) =>
  svg("rect", { class: look, x, y, width, height, rx });
const disc = (look: string, cx: number, cy: number, r: number) => svg("circle", { class: look, cx, cy, r });
const text = (look: string, x: number, y: number, words: string) => svg("text", { class: look, x, y }, words);
const wire = (d: string, stroke: string) => svg("path", { class: "wire", d, stroke });
const at = (x: number, y: number, ...shapes: Node[]) =>
  svg("g", { transform: `translate(${x} ${y})` }, ...shapes);

// Each of these is drawn about its centre.

function screen({ board, wiring }: Config, scale: number) {
  const [clear, set] = BOARDS[board].palette.map((colour) => `rgb(${colour.join()})`);
  const [ground, snake, food] = wiring.depth > 1 ? ["#182438", "#70dc48", "#f03838"] : [clear, set, set];
  const stroke = (d: string, colour: string) =>
    svg("path", { d, stroke: colour, "stroke-width": 4, fill: "none" });
  return svg(
    "g",
    { transform: `scale(${scale})` },
    svg("rect", { class: "glass", x: -36, y: -20, width: 72, height: 40, rx: 2, fill: ground }),
    stroke("M-27 11h17v-20h17v13h12", snake),
    stroke("M24 4h4", food),
  );
}

const button = () => [box("metal", -8, -8, 16, 16, 2), disc("cap", 0, 0, 5)];
const stick = () => [box("metal", -25, -25, 50, 50, 5), disc("cap", 0, 0, 22), disc("dimple", 0, 0, 13)];
const finger = () => [disc("metal", 0, 0, 7), disc("ripple", 0, 0, 14), disc("ripple", 0, 0, 21)];
const piezo = () => [disc("cap", 0, 0, 17), disc("dimple", 0, 0, 4)];

const colourOf = (pin: string, index: number) =>
  SUPPLY_COLOURS[pin] ?? SIGNAL_COLOURS[index % SIGNAL_COLOURS.length];

/** A part whose first wire is at height 0. */
function drawPart({ shape, title, wires }: Part, config: Config) {
  const last = (wires.length - 1) * ROW;
  const rail = PART_EDGE + 44;
  const body = [];
  if (shape === "switches") {
    const colour = colourOf(wires[wires.length - 1].from, 0);
    body.push(wire(`M${PART_EDGE} ${last}H${rail}V0`, colour));
    wires.slice(0, -1).forEach(({ to }, row) => {
      const y = row * ROW;
      body.push(wire(`M${PART_EDGE + 8} ${y}H${rail}`, colour), at(PART_EDGE + 8, y, ...button()));
      body.push(text("name", rail + 12, y, to));
    });
  } else {
    const centre = WIDTH - 52;
    const pictures = { display: [screen(config, 1.1)], touch: finger(), stick: stick(), buzzer: piezo() };
    body.push(box(`module ${shape}`, PART_EDGE - 9, -15, WIDTH - PART_EDGE + 8, last + 30, 7));
    if (shape === "buzzer")
      body.push(at(centre + 16, last / 2, ...pictures[shape]), text("title", centre - 34, last / 2, title));
    else body.push(at(centre, last / 2 - 9, ...pictures[shape]), text("title", centre, last / 2 + 28, title));
  }
  const rows = wires.map(({ from, to }, row) =>
    at(
      0,
      row * ROW,
      wire(`M${BOARD_EDGE - 9} 0H${PART_EDGE}`, colourOf(from, row)),
      disc("pad", BOARD_EDGE - 9, 0, 4.5),
      text("pin end", BOARD_EDGE - 19, 0, from),
      ...(shape === "switches" ? [] : [disc("pad", PART_EDGE, 0, 4.5), text("pin", PART_EDGE + 10, 0, to)]),
    ),
  );
  return [...body, ...rows];
}

/** A board to which a display and controls are wired. */
function drawBoard(config: Config, height: number, hasLooseDisplay: boolean) {
  const { title, hasEsp32Radios } = BOARDS[config.board];
  const middle = height / 2;
  return [
    box("board", 1, 1, BOARD_EDGE - 1, height - 8, 9),
    ...(hasEsp32Radios ? [svg("path", { class: "aerial", d: "M18 32V14h9v11h9V14h9v11h9V14h9v18" })] : []),
    box("metal", 12, 38, 56, height - 84, 4),
    ...(hasLooseDisplay ? [] : [at(40, 64, screen(config, 0.68))]),
    svg(
      "g",
      { transform: `translate(40 ${middle + (hasLooseDisplay ? -4 : 20)}) rotate(-90)` },
      text(
        "etched",
        0,
        0,
        hasLooseDisplay ? title : BOARDS[BOARDS[config.board].presetOf ?? config.board].title,
      ),
    ),
    box("metal", 25, height - 26, 30, 25),
    text("etched small", 40, height - 13, "USB"),
  ];
}

/** A board that needs no wire: a watch, or one with a touch screen, or with two buttons beside its USB socket. */
function drawReadyMade(config: Config) {
  if (config.wiring.controls === "drag")
    return [
      box("cap", 140, 0, 60, 136, 4),
      box("metal", 218, 58, 10, 20, 3),
      box("board black", 118, 16, 104, 104, 20),
      at(170, 68, screen(config, 1.2)),
    ];
  if (config.wiring.controls === "touch")
    return [
      box("metal", 272, 56, 18, 24),
      box("board yellow", 60, 1, 220, 134, 9),
      at(170, 68, screen(config, 2.6)),
    ];
  return [
    box("metal", 262, 56, 28, 24),
    box("board black", 56, 16, 226, 104, 9),
    at(152, 68, screen(config, 2.2)),
    at(258, 36, ...button()),
    at(258, 100, ...button()),
  ];
}

/** A board with its own display and corner buttons, at the left if there is a part beside it. */
function drawHandheld(config: Config, hasParts: boolean) {
  const [width, x] = hasParts ? [BOARD_EDGE - 1, 1] : [200, 70];
  const centre = x + width / 2;
  const reach = width / 2 - 15;
  const corners = [
    [-1, 20],
    [1, 20],
    [1, 116],
    [-1, 116],
  ];
  return [
    box("board", x, 1, width, hasParts ? 192 : 134, 9),
    at(centre, 68, screen(config, hasParts ? 1.5 : 1.7)),
    ...corners.flatMap(([side, y], index) => [
      at(centre + side * reach, y, ...button()),
      text(
        side < 0 ? "pin" : "pin end",
        centre + side * (reach - 13),
        y,
        hasParts ? `${index + 1}` : `BTN${index + 1}`,
      ),
    ]),
  ];
}

/** The board and its parts, and the height that they take. */
function drawAll(config: Config, parts: Part[], hasLooseDisplay: boolean) {
  const isHandheld = BOARDS[config.board].defaults.controls === "corners";
  let y = isHandheld ? 150 : 24;
  const drawn = parts.map((part) => {
    const top = y;
    y += part.wires.length * ROW + GAP;
    return at(0, top, ...drawPart(part, config));
  });
  if (parts.length === 0)
    return { height: 136, shapes: isHandheld ? drawHandheld(config, false) : drawReadyMade(config) };
  if (isHandheld) return { height: 194, shapes: [...drawHandheld(config, true), ...drawn] };
  const height = Math.max(y - 12, 200);
  return { height, shapes: [...drawBoard(config, height, hasLooseDisplay), ...drawn] };
}

export function drawDiagram(config: Config) {
  const { parts, hasLooseDisplay, notes } = partsOf(config);
  const { height, shapes } = drawAll(config, parts, hasLooseDisplay);
  const words = parts.map(
    ({ title, wires }) => `${title}: ${wires.map(({ from, to }) => `${to} to ${from}`).join(", ")}.`,
  );
  const label = [BOARDS[config.board].title + ".", ...words].join(" ");
  return {
    picture: svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, ...shapes),
    notes,
  };
}
