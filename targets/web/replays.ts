import { MODES } from "../edition/modes";
import { parseReplay, REPLAY_LIMITS, type Setup } from "../formats/replay";
import {
  attempt,
  clockText,
  create,
  download,
  element,
  onClick,
  onFile,
  say,
  setShown,
  setText,
} from "./dom";
import { kept } from "./kept";
import type { Device } from "./player/device";
import { Recording, RECORDING_KEY } from "./player/recording";
import type { Stage } from "./player/stage";
import { Viewing } from "./player/viewing";

const SPEEDS = [1, 2, 4, 16];

/** The settings of a device, as a set-up for an empty one. */
function setupOf({ handheld: { snake, setup } }: Device): Setup {
  const setting = (name: string) => (snake?.setting(name) ?? 0) + 1;
  return {
    campaign: setup.campaign,
    mode: MODES[setting("mode") - 1] ?? String(setting("mode")),
    maze: setting("maze"),
    level: setting("level"),
    speed: setting("speed"),
  };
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
    const { replay, file, speed } = viewing;
    if (target < viewing.handheld.now) stage.show(() => new Viewing(replay, file), `Playing ${file}.`);
    Object.assign(stage.device, { target, speed });
    if (isPaused) stage.device.hold ??= "replay";
  };

  slider.oninput = whileViewing((viewing) => seek(viewing, slider.valueAsNumber, !!viewing.hold));
  onClick(
    "pause-replay",
    whileViewing((viewing) => (viewing.isOver ? seek(viewing, 0, false) : viewing.togglePause())),
  );
  onClick(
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

  const watch = (bytes: Uint8Array, file: string) => {
    const replay = parseReplay(bytes, file);
    stage.show(() => new Viewing(replay, file), `Playing ${file}.`);
    say("replay-notice", "");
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
      const score = /expect score (\d+)/.exec(kept.get(key) ?? "")?.[1] ?? 0;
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

  const toggleRecording = () => {
    const recording = running();
    if (recording) {
      recording.stop();
      say("notice", "The recording is kept, under Replays.");
      list();
    } else {
      const setup = { ...stage.choice, ...setupOf(stage.device) };
      stage.show(() => new Recording(setup), "");
    }
    stage.focus();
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
    setShown("save-replay", device instanceof Recording && !device.isRunning);
    setShown("recording", !!running());
    setText("record", running() ? "Stop" : "Record");
    setText("recorded", clockText(device.handheld.now));
    drawTransport();
  };
}
