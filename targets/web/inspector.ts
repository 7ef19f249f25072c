import type { Rectangle, Region } from "../../hal/virtual/screen";
import { contextOf, element, onClick, onEachClick, setEnabled, setShown, setText } from "./dom";
import type { Stage } from "./player/stage";
import { Viewing } from "./player/viewing";
import { drawTiles } from "./sprites";

const hex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");

const rectangleOf = (sent: Region | Rectangle): Rectangle =>
  "page" in sent ? { x: sent.x, y: sent.page * 8, width: sent.bytes.length, height: 8 } : sent;

const padded = (number: number) => String(number).padStart(3);

const lineFor = (sent: Region | Rectangle) =>
  "page" in sent
    ? `page ${sent.page}, x ${padded(sent.x)}: ${hex(sent.bytes)}`
    : `x ${padded(sent.x)}, y ${padded(sent.y)}: ${sent.width} × ${sent.height} pixels`;

/** The pane that shows what the firmware does. Returns what redraws it. */
export function createInspector(stage: Stage) {
  const pane = element<HTMLDetailsElement>("inspector");
  const outlines = contextOf("outlines");

  // Where the pane and the screen do not fit together, the Step under the screen takes over.
  const showScreen = () => element("stage").scrollIntoView({ block: "nearest" });
  onClick("freeze", () => {
    if (stage.device.hold) stage.device.release();
    else stage.device.hold = "inspector";
  });
  onClick("resume", () => stage.device.release());
  onEachClick("step", () => {
    stage.device.step();
    setShown("held", stage.device.hold === "inspector");
    showScreen();
  });
  onEachClick("step-beside", () => stage.device.step());
  onClick("power", () => stage.use((device) => device.cause("power-cut")));
  onClick("plug", () => stage.use((device) => device.cause(device.plugged ? "unplug" : "plug")));

  let mapDrawnFor: unknown;
  return () => {
    const { handheld, traffic, hold, plugged, printed, status } = stage.device;
    outlines.canvas.hidden = !pane.open;
    if (!pane.open) return;

    const { panel } = handheld.board;
    const scale = outlines.canvas.width / panel.width;
    // This also clears it.
    outlines.canvas.height = panel.height * scale;
    outlines.strokeStyle = "#ffb020";
    for (const { x, y, width, height } of traffic.regions.map(rectangleOf))
      outlines.strokeRect(x * scale + 0.5, y * scale + 0.5, width * scale - 1, height * scale - 1);
    if (handheld.snake && mapDrawnFor !== traffic) drawTiles(element("map"), handheld.snake.map);
    mapDrawnFor = traffic;
    setText("traffic", [`${traffic.busBytes} bytes on the bus`, ...traffic.regions.map(lineFor)].join("\n"));
    setText("status", JSON.stringify(status ?? {}));
    setText("console", printed.join("\n"));
    setText("freeze", hold ? "Let it run" : "Hold the board");
    setText("plug", plugged ? "Unplug the display" : "Plug it back in");
    const takesHelp = !(stage.device instanceof Viewing);
    setEnabled("power", takesHelp);
    setEnabled("plug", takesHelp && handheld.canUnplug);
  };
}
