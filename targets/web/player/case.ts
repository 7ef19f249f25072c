import { Mono } from "../../../hal/mono-display";
import type { ButtonName } from "../../formats/replay";
import type { Handheld } from "../../simulator/handheld";
import { isDim } from "../../simulator/keys";
import { takesRival } from "../../simulator/rival";
import { contextOf, element, setEnabled, setShown, setText } from "../dom";
import type { Device } from "./device";
import { Game } from "./game";
import "./player.css";
import type { Stage } from "./stage";

const DIM_STRENGTH = 0.35;

/** Sizes the screen so that each of its pixels is a whole number of the device's. */
function fitScreen([{ contentRect }]: ResizeObserverEntry[]) {
  const scale = Math.max(1, Math.floor((contentRect.width * devicePixelRatio) / Mono.Width));
  requestAnimationFrame(
    () => (element("display").style.width = `${(scale * Mono.Width) / devicePixelRatio}px`),
  );
}

function drawScreen(handheld: Handheld) {
  const { board, facts } = handheld;
  const [dark, lit] = facts.palette;
  const strength = isDim(handheld) ? DIM_STRENGTH : 1;
  const shown = dark.map((channel, index) => channel + (lit[index] - channel) * strength);
  const colours = new Uint32Array(Uint8Array.of(...dark, 255, ...shown, 255).buffer);
  const dots = new Uint32Array(board.panel.pixels()).map((pixel) => colours[pixel]);
  const image = new ImageData(new Uint8ClampedArray(dots.buffer), Mono.Width);
  contextOf("screen").putImageData(image, 0, 0);
}

/** Why the board does not answer as it should, if it does not. */
function signOf({ hold, plugged, handheld }: Device) {
  if (hold === "crash") return "The firmware has stopped";
  if (hold === "inspector") return "Held by the inspector";
  if (hold === "start") return "Any button starts";
  if (hold === "replay") return "";
  if (!plugged) return "The display is unplugged";
  if (!isDim(handheld)) return "";
  return `${handheld.board.panel.brightness() ? "Dozing" : "Asleep"}: any button wakes it`;
}

export function showPress(button: ButtonName) {
  for (const cap of element("handheld").querySelectorAll(`[data-button="${button}"]`))
    cap.animate([{ translate: "0 3px", boxShadow: "none", filter: "brightness(1.8)", offset: 0 }], 200);
}

/** The handheld as it is seen. Returns what redraws it. */
export function createCase(stage: Stage) {
  const dress = () => {
    const { handheld } = stage.device;
    const { classList, style } = element("handheld");
    classList.toggle("corners", handheld.config.wiring.controls === "corners");
    classList.toggle("has-rival", handheld.has("rival-left"));
    style.setProperty("--glass", `rgb(${handheld.facts.palette[0].join()})`);
    setEnabled("rival", takesRival(handheld.config));
    setShown("leave", !stage.isHome);
  };
  stage.addEventListener("change", dress);
  dress();
  new ResizeObserver(fitScreen).observe(element("glass"));

  return () => {
    const { device } = stage;
    drawScreen(device.handheld);
    element("glass").classList.toggle("backlit", device.handheld.board.backlit);
    setText("sign", signOf(device));
    setShown("held", device.hold === "inspector");
    setShown("unreadable", stage.isHome && device instanceof Game && device.isUnreadable);
  };
}
