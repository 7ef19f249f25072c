import type { Bulk } from "./bulk";
import type { Buttons } from "./buttons";
import type { Clock } from "./clock";
import type { ColourDisplay } from "./colour-display";
import type { Host } from "./host";
import type { MonoDisplay } from "./mono-display";
import type { Power } from "./power";
import type { Radio } from "./radio";
import type { Sound } from "./sound";
import type { Store } from "./store";

/** All that a game asks of the place where it runs. */
export interface Board {
  display: MonoDisplay | ColourDisplay;
  buttons: Buttons;
  clock: Clock;
  store: Store;
  sound: Sound;
  bulk: Bulk;
  power: Power;
  /** Only where the player may open and close it. */
  radio?: Radio;
  /** Only where the program is an app. */
  host?: Host;
}
