import { Mono } from "../../hal/mono-display";
import { columnOf, rowOf } from "../formats/level";
import { contextOf, element, onClick, setEnabled, setText, TILE_COLOURS } from "./dom";
import type { Stage } from "./player/stage";
import { Viewing } from "./player/viewing";

const hex = (bytes: number[]) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");

/** The pane that shows what the firmware does. Returns what redraws it. */
export function createInspector(stage: Stage) {
  const pane = element<HTMLDetailsElement>("inspector");
  const outlines = contextOf("outlines");
  const map = contextOf("map");
  const scale = outlines.canvas.width / Mono.Width;

  onClick("freeze", () => (stage.device.hold ? stage.device.release() : (stage.device.hold = "inspector")));
  onClick("resume", () => stage.device.release());
  onClick("step", () => stage.device.step());
  onClick("power", () => stage.device.cause("power-cut"));
  onClick("plug", () => stage.device.cause(stage.device.plugged ? "unplug" : "plug"));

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
