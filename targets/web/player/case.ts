import { hasBuzzer } from "../../formats/config";
import type { ButtonName } from "../../formats/replay";
import { isDim } from "../../simulator/keys";
import { takesRival } from "../../simulator/rival";
import { element, setEnabled, setShown, setText } from "../dom";
import type { Device } from "./device";
import { Game } from "./game";
import "./player.css";
import { Screen } from "./screen";
import type { Stage } from "./stage";

const SWIPE_HELP = "A swipe on the screen steers, and a tap pauses.";
const TOUCH_HELP: Partial<Record<Device["controls"], string>> = {
  "two-buttons": "Tap a button to turn, and hold it to pause. A swipe on the screen steers too.",
  touch: "This is a touch screen: tap toward where the snake should go, and hold to pause.",
  drag: "Drag anywhere on the screen to steer. The button starts and pauses.",
};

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
  const screen = new Screen(stage.device.handheld);
  const dress = () => {
    const { handheld, controls } = stage.device;
    const { classList, dataset } = element("handheld");
    screen.show(handheld);
    dataset.controls = handheld.config.wiring.controls;
    classList.toggle("has-rival", handheld.has("rival-left"));
    setText("touch-help", TOUCH_HELP[controls] ?? SWIPE_HELP);
    setEnabled("sound", hasBuzzer(handheld.config));
    setEnabled("rival", takesRival(handheld.config));
    setShown("leave", !stage.isHome);
  };
  stage.addEventListener("change", dress);
  dress();

  return () => {
    const { device } = stage;
    screen.draw();
    setText("sign", signOf(device));
    setShown("held", device.hold === "inspector");
    setShown("unreadable", stage.isHome && device instanceof Game && device.isUnreadable);
  };
}
