import { Mono } from "../../hal/mono-display";
import { columnOf, rowOf } from "../formats/level";
import { contextOf, element, onClick, onEachClick, setEnabled, setShown, setText, TILE_COLOURS } from "./dom";
import type { Stage } from "./player/stage";
import { Viewing } from "./player/viewing";

const hex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");

/** The pane that shows what the firmware does. Returns what redraws it. */
export function createInspector(stage: Stage) {
  const pane = element<HTMLDetailsElement>("inspector");
  const outlines = contextOf("outlines");
  const map = contextOf("map");
  const scale = outlines.canvas.width / Mono.Width;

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

  return () => {
    const { handheld, traffic, hold, plugged, printed, status } = stage.device;
    outlines.canvas.hidden = !pane.open;
    if (!pane.open) return;

    outlines.reset();
    outlines.strokeStyle = "#ffb020";
    for (const { page, x, bytes } of traffic.regions)
      outlines.strokeRect(x * scale + 0.5, page * 8 * scale + 0.5, bytes.length * scale - 1, 8 * scale - 1);
    handheld.snake?.map.forEach((tile, cell) => {
      map.fillStyle = TILE_COLOURS[tile];
      map.fillRect(columnOf(cell), rowOf(cell), 1, 1);
    });
    const lines = traffic.regions.map(
      ({ page, x, bytes }) => `page ${page}, x ${String(x).padStart(3)}: ${hex(bytes)}`,
    );
    setText("traffic", [`${traffic.busBytes} bytes on the bus`, ...lines].join("\n"));
    setText("status", JSON.stringify(status ?? {}));
    setText("console", printed.join("\n"));
    setText("freeze", hold ? "Let it run" : "Hold the board");
    setText("plug", plugged ? "Unplug the display" : "Plug it back in");
    const takesHelp = !(stage.device instanceof Viewing);
    setEnabled("power", takesHelp);
    setEnabled("plug", takesHelp && handheld.canUnplug);
  };
}
