import { bytesOf, pictureOf, toText } from "../../hal/virtual/picture";

/** A tap, and the time until the same button counts as open again. */
const [TAP, BETWEEN_TAPS] = [5, 30];
/** A shorter sleep is the firmware's own bookkeeping, and no rest. */
const REST = 0.5;

/** Keeps the stretches of time in which a board was awake. */
function trackWork(board) {
  const spells = [{ from: 0 }];
  const look = () => {
    const last = spells.at(-1);
    if (board.isAsleep) last.to ??= board.idleSince;
    else if (last.to === undefined) return;
    else if (board.now - last.to < REST) last.to = undefined;
    else spells.push({ from: board.now });
  };
  return { spells, look };
}

/** A film's picture, and then the board's, in text. */
function describe(film, wantedBytes, board) {
  const wanted = structuredClone(pictureOf(film.handheld.board.panel));
  bytesOf(wanted).set(wantedBytes);
  return `${toText(wanted)}\nbut ended on\n${toText({ ...wanted, pixels: board.pixels() })}`;
}

/**
 * Takes an emulated board through a film. Each picture of the film must appear on its display, in order, and each
 * press is made as long after the picture before it as it was there. Only the title's own moves are not waited for.
 *
 * Gives each shot its `ms`: for the boot, from power-on until the board rests; for a press, from the edge to the
 * picture; for a step, all the time that the board was awake, presses aside, since the step before. A step that
 * ends play is timed to its own picture, since the next screen follows with no rest.
 * `around(shot, work)` may watch the work of a shot, or look at the board after it.
 */
export function follow(board, film, around = (_shot, work) => work()) {
  const { spells, look } = trackWork(board);
  const wait = (ms, isDone) => board.wait(ms, () => (look(), isDone?.()));
  const rest = () => wait(30_000, () => board.isAsleep);
  const edges = [];
  /** How far the board's clock is ahead of the film's. */
  let ahead = 0;

  const show = (shot) => {
    const isShown = board.watchFor(shot.pixels);
    wait(Math.max(shot.at + ahead - board.now, 0) + 10_000, isShown);
    if (!isShown()) {
      throw new Error(
        `the firmware never showed the ${shot.kind} at ${shot.at} ms, ${JSON.stringify(shot.status)}\n` +
          `${board.exceptions.join("\n")}\n${describe(film, shot.pixels, board)}`,
      );
    }
    ahead = board.changedAt - shot.at;
  };

  const KINDS = {
    boot(shot) {
      show(shot);
      shot.ms = board.settle().idleSince;
    },
    call: (shot) => board.send(`\x10${shot.code}\n`).ask("0"),
    press(shot) {
      // On four corners, the top left one turns left.
      const isTopLeft = shot.button === "left" && film.config.wiring.controls === "corners";
      const pressedAt = board.tap(isTopLeft ? "up" : shot.button, board.now, TAP).now;
      edges.push(pressedAt, pressedAt + TAP);
      if (!shot.pixels) return wait(TAP + REST);
      show(shot);
      shot.ms = board.changedAt - pressedAt;
    },
    timer: (shot) => shot.status.screen === "title" || show(shot),
    step(shot) {
      if (shot.pixels) show(shot);
      shot.shownAt = board.now;
    },
  };

  for (const shot of film.shots) {
    if (shot.kind === "press") {
      wait(Math.max(shot.at + ahead, (edges.at(-1) ?? 0) + BETWEEN_TAPS) - board.now);
      rest();
      wait(2 * REST);
    }
    around(shot, () => KINDS[shot.kind](shot));
  }
  wait(film.now + ahead - board.now);
  rest();

  const undisturbed = spells.filter(({ from, to }) => !edges.some((at) => at > from - REST && at <= to));
  // What a timer draws between two steps, as a colour bar does, counts toward the second.
  const isAside = ({ kind, pixels, status }) =>
    (kind === "press" && !pixels) || (kind === "timer" && ["play", "demo"].includes(status.screen));
  const shots = film.shots.filter((shot) => !isAside(shot));
  for (const [index, shot] of shots.entries()) {
    const [before, next] = [shots[index - 1], shots[index + 1]];
    if (shot.kind === "step" && before?.kind === "step") {
      const isLast = next?.status.screen !== shot.status.screen && next?.at - shot.at < TAP;
      const end = isLast ? shot.shownAt : Infinity;
      const own = undisturbed.filter(({ from }) => from > before.shownAt && from <= shot.shownAt);
      if (own.at(-1)?.to >= shot.shownAt)
        shot.ms = own.reduce((ms, { from, to }) => ms + Math.min(to, end) - from, 0);
    }
  }
  return board;
}
