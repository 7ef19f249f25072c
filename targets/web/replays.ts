import { nameOfMode } from "../edition/modes";
import { parseReplay, REPLAY_LIMITS, type Setup } from "../formats/replay";
import type { Handheld } from "../simulator/handheld";
import { withBuzzer } from "../simulator/page-firmware";
import { replayConfig } from "../simulator/playback";
import { clockText, create, download, element, onClick, onEachClick, say, setShown, setText } from "./dom";
import { kept } from "./kept";
import type { Device } from "./player/device";
import { Recording, RECORDING_KEY, scoreIn } from "./player/recording";
import type { Stage } from "./player/stage";
import { Viewing } from "./player/viewing";
import { attempt, onFile } from "./refusals";

const SPEEDS = [1, 2, 4, 16];
/** How far an arrow key moves the position, in milliseconds. */
const NUDGES: Record<string, number> = {
  ArrowLeft: -1000,
  ArrowDown: -1000,
  ArrowRight: 1000,
  ArrowUp: 1000,
};

/** A setting, counted from 1; undefined if no mode of this edition has it. */
function settingOf({ snake }: Handheld, name: string) {
  try {
    return snake && snake.setting(name) + 1;
  } catch {
    return undefined;
  }
}

/** The settings of a device, as a set-up for an empty one. */
function setupOf({ handheld }: Device): Setup {
  const numbers = ["maze", "level", "speed", "skill", "arena"].map((name) => [
    name,
    settingOf(handheld, name),
  ]);
  const mode = handheld.snake && nameOfMode(handheld.snake.setting("mode"));
  return { campaign: handheld.setup.campaign, mode, ...(Object.fromEntries(numbers) as Setup) };
}

const timeOf = (key: string) => new Date(Number(key.slice(RECORDING_KEY.length)));

/** Swedish writes the local time as ISO does. */
const fileNameOf = (key: string) => `snake-${timeOf(key).toLocaleString("sv").replace(/\D/g, "-")}.replay`;

const save = (key: string) => download(fileNameOf(key), kept.get(key) ?? "");

/** The controls under the handheld for a replay. Returns what redraws them. */
function createTransport(stage: Stage) {
  const slider = element<HTMLInputElement>("position");
  const whileViewing = (action: (viewing: Viewing) => void) => () =>
    stage.device instanceof Viewing && action(stage.device);

  const seek = (viewing: Viewing, target: number, isPaused: boolean) => {
    const { speed } = viewing;
    if (target < viewing.handheld.now) stage.restart();
    Object.assign(stage.device, { target, speed });
    if (isPaused) stage.device.hold ??= "replay";
  };

  slider.oninput = whileViewing((viewing) => seek(viewing, slider.valueAsNumber, !!viewing.hold));
  // The slider counts milliseconds, so its own step is too small to see.
  slider.onkeydown = (event) => {
    if (!(event.key in NUDGES)) return;
    event.preventDefault();
    event.stopPropagation();
    slider.valueAsNumber += NUDGES[event.key];
    slider.dispatchEvent(new Event("input"));
  };
  onEachClick(
    "pause-replay",
    whileViewing((viewing) => (viewing.isOver ? seek(viewing, 0, false) : viewing.togglePause())),
  );
  onEachClick(
    "speed",
    whileViewing((viewing) => (viewing.speed = SPEEDS[SPEEDS.indexOf(viewing.speed) + 1] ?? SPEEDS[0])),
  );

  return whileViewing(({ position, length, speed, hold, isOver }) => {
    slider.max = String(length);
    slider.value = String(position);
    setText("time", `${clockText(position)} / ${clockText(length)}`);
    setText("pause-replay", isOver ? "Again" : hold ? "Play" : "Pause");
    setText("speed", `${speed}×`);
  });
}

/** The pane that records and loads replays, and lists the recordings. Returns what redraws it. */
export function createReplays(stage: Stage) {
  const drawTransport = createTransport(stage);
  const running = () =>
    stage.device instanceof Recording && stage.device.isRunning ? stage.device : undefined;

  const watch = async (bytes: Uint8Array, file: string) => {
    const replay = parseReplay(bytes, file);
    const order = { config: withBuzzer(replayConfig(replay.setup, file)), campaign: replay.setup.campaign };
    stage.focus();
    await stage.show({
      order,
      make: (firmware) => new Viewing(firmware, replay, file),
      notice: `Playing ${file}.`,
    });
    stage.focus();
  };

  const list = () => {
    const keys = kept.keys(RECORDING_KEY).filter((key) => key !== running()?.key);
    const rows = keys.toReversed().map((key) => {
      const play = () => watch(new TextEncoder().encode(kept.get(key)), fileNameOf(key));
      const remove = () => {
        if (confirm("Delete this recording?")) kept.remove(key);
        list();
      };
      const score = scoreIn(kept.get(key) ?? "");
      const when = timeOf(key).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      return create(
        "li",
        { className: "row" },
        create("span", {}, `${when}, score ${score}`),
        create("button", { onclick: () => attempt("replay-notice", play) }, "Watch"),
        create("button", { onclick: () => save(key) }, "Download"),
        create("button", { onclick: remove }, "Delete"),
      );
    });
    element("recordings").replaceChildren(...rows);
  };

  const toggleRecording = async () => {
    const recording = running();
    stage.focus();
    if (recording) {
      say("notice", recording.farewell);
      recording.stop();
      return list();
    }
    // A replay's settings are not the player's.
    if (stage.device instanceof Viewing) await stage.home();
    const setup = setupOf(stage.device);
    const { config, campaign } = stage.device.firmware;
    await stage.show({ order: { config, campaign }, make: (firmware) => new Recording(firmware, setup) });
  };
  for (const id of ["record", "stop"]) onClick(id, () => attempt("replay-notice", toggleRecording));
  onClick("save-replay", () => stage.device instanceof Recording && save(stage.device.key));
  onFile("open-replay", "a replay", REPLAY_LIMITS.fileBytes, "replay-notice", watch);
  stage.addEventListener("change", list);
  addEventListener("storage", list);
  list();

  return () => {
    const { device } = stage;
    setShown("transport", device instanceof Viewing);
    setShown("save-replay", device instanceof Recording && !device.isRunning && !!kept.get(device.key));
    setShown("recording", !!running());
    setText("record", running() ? "Stop" : "Record");
    setText("recorded", clockText(device.handheld.now));
    drawTransport();
  };
}
