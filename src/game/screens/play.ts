import { Intent } from "../controls";
import type { Kit } from "../kit";
import type { Screen } from "../router";
import type { Scene } from "./scene";

export function createPlay({ clock, match, flow }: Kit, scene: Scene): Screen {
  // Even with no beat to wait, so that the pace starts after the repaint and not before it.
  clock.after(flow.beat, () => clock.every(match.period, match.mode.tick));

  return {
    name: match.mode.unattended ? "demo" : "play",
    draw: () => scene.draw(match.mode.label()),
    press(button) {
      const intent = match.mode.intent(button);
      if (intent === Intent.Pause) flow.interrupt();
      else match.mode.rules.steer(intent);
    },
  };
}
