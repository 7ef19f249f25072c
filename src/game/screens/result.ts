import { Button } from "../../../hal/buttons";
import { Sprite } from "../../render/sprites";
import { Ending } from "../flow";
import type { Kit } from "../kit";
import { type Screen, ScreenId } from "../router";
import { Tune } from "../tunes";
import type { Scene } from "./scene";

const enum Blink {
  Ms = 170,
  /** Even, so that it ends on the crash. Presses are ignored until then. */
  Count = 6,
}

/** A death or a win, shown where it happened; then the score, or the next life, level or round. */
export function createResult(kit: Kit, scene: Scene): Screen {
  const { display, clock, signs, profile, router, match, flow, lettering } = kit;
  const isRecord = flow.ending <= Ending.Won && flow.settle();
  let blinks = Blink.Count;

  const mark = () => (blinks & 1 ? Sprite.Blank : Sprite.Crash);

  const blink = () => {
    if (--blinks) flow.crashes.forEach((cell) => display.blit(mark(), cell));
    else if (flow.ending > Ending.Won && flow.next) flow.next();
    else {
      clock.cancel();
      router.repaint();
    }
  };

  kit.play(flow.ending === Ending.Won || flow.ending === Ending.StageWon ? Tune.Win : Tune.Crash);
  clock.every(Blink.Ms, clock.paced(blink));

  return {
    name: ["over", "won", "between", "between"][flow.ending],
    draw() {
      scene.draw(blinks && flow.ending !== Ending.Won ? flow.message : match.mode.label());
      flow.crashes.forEach((cell) => display.sprite(mark(), cell));
      if (!blinks) {
        lettering.panel(
          [
            (flow.ending === Ending.Over ? "GAME OVER: " : "") + flow.message,
            (profile.trouble ? "UNSAVED " : isRecord ? "NEW RECORD " : "SCORE ") + match.score,
            signs.action + "AGAIN  " + signs.up + "MENU",
          ],
          flow.crashes[0],
        );
      }
    },
    press(button) {
      if (blinks) return;
      if (button === Button.Action) flow.start(match.modeId);
      else router.show(ScreenId.Menu);
    },
  };
}
