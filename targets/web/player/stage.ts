import { crc32 } from "../../../hal/virtual/crc32";
import { BUILT_IN_MAZES } from "../../edition/mazes";
import { packLevels } from "../../formats/level-pack";
import { exportSave, keptOf, saveIn } from "../../simulator/kept-save";
import { type Firmware, type Order, withBuzzer } from "../../simulator/page-firmware";
import { buildGame } from "../compiler";
import { element, onClick, say, setShown, setText } from "../dom";
import { kept } from "../kept";
import { KINDS, type LevelSet, withLevels } from "../level-kinds";
import { attempt } from "../refusals";
import { createChoice } from "./choice";
import { type Device, SwitchedOff } from "./device";
import { Game, keptShelf, passingShelf } from "./game";
import { createSpeaker } from "./speaker";

/** Something to put on show. */
interface Scene {
  order: Order;
  make(firmware: Firmware): Device;
  notice?: string;
  /** It is the player's own game. */
  isHome?: boolean;
  /** Shows it on the board that is chosen by then. Without this, choosing another board ends it. */
  onChosenBoard?(): Promise<void>;
}

/**
 * The device on show. It is put to rest before another takes its place, which is a "change" event.
 *
 * Tabs share their saves. Only the one that is being pressed plays: the others come to rest, and start again from
 * the save whenever it changes. So no tab ever writes over a save that it has not read.
 */
export class Stage extends EventTarget {
  device: Device;
  readonly choice = createChoice(() => attempt("notice", () => this.moveToChosenBoard()));
  private scene?: Scene;
  /** Stops the wait for a bundle, while there is one. */
  private waiting?: AbortController;
  private readonly otherTabs = new BroadcastChannel("espruino-snake");
  private readonly setPitch = createSpeaker();

  constructor() {
    super();
    this.device = new SwitchedOff(this.choice.config);
    const goHome = async () => {
      this.focus();
      await attempt("notice", () => this.home());
    };
    for (const id of ["leave", "renew"]) onClick(id, goHome);
    onClick("anew", () => {
      this.rest();
      kept.setAside(this.ownKey);
      kept.set(this.ownKey, exportSave(this.device.handheld.board.storage));
      void goHome();
    });
    onClick("stop-building", () => this.waiting?.abort());
    addEventListener("pagehide", () => this.rest());
    document.addEventListener("visibilitychange", () => document.hidden && this.rest());
    addEventListener("blur", () => this.yieldToOthers());
    this.otherTabs.onmessage = () => this.yieldToOthers();
  }

  get isHome() {
    return !!this.scene?.isHome;
  }

  /** Until its bundle is there the device on show waits at rest, and it stays if there is a fault. */
  async show(scene: Scene) {
    this.rest();
    const firmware = await this.waitFor(scene.order);
    if (!firmware) return;
    const { farewell } = this.device;
    const device = scene.make(firmware);
    this.scene = scene;
    this.choice.keep();
    this.put(device, `${farewell} ${scene.notice ?? ""}`.trim());
  }

  /** Switches the device on show off and on. */
  restart(notice = this.scene?.notice ?? "") {
    if (this.scene) this.put(this.scene.make(this.device.firmware), notice);
  }

  home() {
    const shelf = keptShelf(this.ownKey);
    const order = { config: this.choice.config };
    return this.show({ order, make: (firmware) => new Game(firmware, {}, shelf), isHome: true });
  }

  /** Plays levels in a game that has only their modes, which is quicker to build. With `isKept`, it outlasts the page. */
  playLevels(set: LevelSet, notice: string, isKept = false) {
    const { modes } = KINDS[set.kind];
    const pack = packLevels(set.levels);
    const setup = {
      mode: modes[0],
      ...(set.kind === "mazes" ? { maze: BUILT_IN_MAZES + 1 } : { campaign: pack }),
    };
    const shelf = isKept ? keptShelf(`save-${crc32(new TextEncoder().encode(pack))}`) : passingShelf();
    const make = (firmware: Firmware) => {
      const game = new Game(firmware, setup, shelf);
      game.getReady();
      return game;
    };
    const onChosenBoard = (): Promise<void> =>
      this.show({ order: withLevels({ ...this.choice.config, modes }, [set]), make, notice, onChosenBoard });
    this.focus();
    return onChosenBoard();
  }

  /** Plays a game as it would be installed. */
  tryOut({ config, campaign }: Order) {
    const shelf = passingShelf();
    this.focus();
    return this.show({
      order: { config: withBuzzer(config), campaign },
      make: (firmware) => new Game(firmware, { campaign }, shelf),
      notice: "Playing the game as it would be installed. Its scores are not kept.",
    });
  }

  /** The player's own game has other mazes than are painted now. */
  get hasOldMazes() {
    return this.isHome && this.device.firmware.config.mazes !== this.choice.config.mazes;
  }

  /** Brings the handheld into view, and gives it the keys. */
  focus() {
    element("stage").scrollIntoView({ block: "nearest" });
    element("handheld").focus({ preventScroll: true });
  }

  rest() {
    this.device.rest();
    this.setPitch(0);
  }

  /** All that the player does to the device goes through here. */
  use(action: (device: Device) => void) {
    if (this.waiting) return;
    this.otherTabs.postMessage("playing");
    this.catchUp();
    action(this.device);
  }

  pass(ms: number) {
    if (this.waiting) return;
    this.catchUp();
    this.device.pass(ms);
    if (this.device.hold) this.setPitch(0);
  }

  /** Pauses the player's own game, and gives its save's text as a backup holds it; "" if there is none to read. */
  readSave() {
    this.rest();
    return saveIn(kept.get(this.ownKey) ?? "");
  }

  /** Puts this text in place of the player's save, and shows the game that it holds. An unreadable save is set aside. */
  replaceSave(text: string) {
    if (!this.readSave()) kept.setAside(this.ownKey);
    kept.set(this.ownKey, keptOf(text));
    return this.home();
  }

  private get ownKey() {
    const key = `save-${this.choice.config.board}`;
    return PREBUILT.program ? `${key}.${PREBUILT.program.name}` : key;
  }

  private put(device: Device, notice: string) {
    this.device = device;
    device.handheld.board.onTone = this.setPitch;
    if (device.hold !== "crash") say("notice", notice);
    this.dispatchEvent(new Event("change"));
  }

  /** Undefined if the player has stopped the wait, or asked for something else meanwhile. */
  private async waitFor(order: Order) {
    this.waiting?.abort();
    const waiting = new AbortController();
    const { signal } = waiting;
    this.waiting = waiting;
    setText("building-step", "Loading.");
    setShown("building", true);
    try {
      return await buildGame(order, { signal, say: (text) => setText("building-step", text) });
    } catch (error) {
      if (this.waiting === waiting) this.choice.restore();
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.waiting === waiting) this.waiting = undefined;
      setShown("building", !!this.waiting);
    }
  }

  private catchUp() {
    if (this.device.isStale) this.restart("This tab has caught up with the game in another.");
  }

  /** Another tab, another window or a file chooser has the player. A demo may go on beside it. */
  private yieldToOthers() {
    if (this.device.status?.screen !== "demo") this.rest();
  }

  private async moveToChosenBoard() {
    const { device, isHome } = this;
    await (this.scene?.onChosenBoard?.() ?? this.home());
    const { config, facts } = device.handheld;
    if (isHome && config.board !== this.device.handheld.config.board && device.status?.screen === "pause")
      say("notice", `Your game waits on the ${facts.title}, paused.`);
  }
}
