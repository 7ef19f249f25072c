import { MockStore } from "../../hal/mock/store";
import { MODES } from "../../targets/edition/modes";
import { packPath } from "../../targets/node/build/levels";
import { Film } from "./film";
import { mockGame } from "./mock-game";
import { LONG_CAMPAIGN, playFor } from "./scripts";

// What the benchmark times and the firmware's suite judges. Each session is given { board, wiring, bundle },
// and gives a film.

const DUELS = MODES.filter((mode) => mode.startsWith("blockade"));
/** Presses are ignored while a crash blinks. */
const BLINKING = 1200;

/** The save of a game that was played well up to a length, and paused. */
export function pausedAt(board, mode, length) {
  const game = mockGame({
    board,
    seed: 1,
    mode: mode === "demo" ? "classic" : mode,
    campaign: LONG_CAMPAIGN,
  });
  game.press("action").playWell(() => game.status().length < length);
  game.press("action").wait(1000);
  const save = JSON.parse(game.store.text);
  // Nobody can pause a demo, but it resumes like any other game.
  save[3][0] = MODES.indexOf(mode);
  return JSON.stringify(save);
}

const scriptOf = (game) => ({ events: game.events, endsAt: game.now() });

/** Resumes at a length and plays well, for some steps or to the win. */
export function grown(device, mode, length, steps = Infinity) {
  const save = pausedAt(device.board, mode, length);
  const store = Object.assign(new MockStore(), { text: save });
  const game = mockGame({ board: device.board, seed: 1, store }).press("action");
  if (steps === Infinity) game.playWell().wait(BLINKING);
  else playFor(game, steps);
  return new Film({ ...device, save }).play(scriptOf(game));
}

/** Plays a mode from the title, through as many lives and rounds as the steps take. `settings` are the handle's. */
export function played(device, mode, steps, settings = {}) {
  const game = mockGame({ board: device.board, seed: 1 });
  const film = new Film(device);
  for (const [name, value] of Object.entries({ mode: MODES.indexOf(mode), ...settings })) {
    game.handle.setting(name, value);
    film.call("setting", name, value);
  }
  return film.play(scriptOf(playFor(game, steps)));
}

const backOf = (film) => (film.board === "pixl" ? "right" : "left");

/** Some games open with a briefing, which waits as a pause does; and Adventure with its map and its level at rest. */
export function pastBriefing(film, name) {
  if (film.status.screen === "pause") return film.wait(1000).press("action", `${name}: briefing to play`);
  while (["map", "ready"].includes(film.status.screen))
    film.wait(1000).press("action", `${name}: on from ${film.status.screen}`);
  return film;
}

function quit(film, name) {
  for (const count of [1, 2, 3]) film.press(backOf(film), `${name}: back ${count} of 3 in pause`);
  return film.wait(1000);
}

/** The ways between the title, the menu and play. */
export function firstPresses(device) {
  const film = new Film({ ...device, name: "boot to the title" }).press("up", "title to menu");
  for (const button of ["down", "up"].flatMap((way) => Array(6).fill(way)))
    film.press(button, "a move in the menu");
  while (film.status.screen === "menu") film.press(backOf(film), "menu to title");
  return film.wait(1000).press("action", "title to play").wait(1000);
}

/** A boot of a board that has been played on. The first boot of all is in `firstPresses`. */
export function laterBoot(device) {
  const game = mockGame({ board: device.board, seed: 1 }).press("action");
  game.playWell(() => game.status().length < 30).until("over");
  return new Film({ ...device, save: game.store.text, name: "boot to the title" });
}

/** A long snake in a save of version 1, with the walls as runs. */
export function oldSave(device) {
  const [, settings, , paused] = JSON.parse(pausedAt(device.board, "classic", 300));
  const [mode, , slot, periodMs, worth, points, random, movers] = paused;
  const level = packPath("src/levels/mazes/1-walled.txt");
  const save = [1, settings, [], [mode, level, 0, slot, periodMs, worth, points, 0, 0, random, movers]];
  return new Film({ ...device, save: JSON.stringify(save), name: "boot to a paused game, length 300" });
}

/** A long snake: booted into, resumed, paused, left to sleep, woken, and run into a wall. */
export function longSnake(device) {
  const save = pausedAt(device.board, "classic", 300);
  const film = new Film({ ...device, save, name: "boot to a paused game, length 300" });
  film.press("action", "resume, at length 300").wait(1000).press("action", "pause, at length 300");
  film.wait(95_000).press("up", "waking, at length 300").wait(1000);
  film.press("up", "a turn in pause, at length 300").press("action", "resume, at length 300");
  return film.waitOut("play").wait(BLINKING).press("up", "result to menu, at length 300");
}

/** Each row of a mode's menu: reached, and pressed until it has its first value again or leads somewhere else. */
export function menuOf(device, mode) {
  const film = new Film(device).call("setting", "level", 3).call("setting", "mode", MODES.indexOf(mode));
  const pressUntil = (picture, button, name) => {
    const seen = [];
    do seen.push(film.press(button, name).pixels);
    while (!picture.equals(film.pixels) && film.status.screen === "menu" && seen.length < 12);
    return seen;
  };
  film.press("up", `${mode}: title to menu`);
  // The last of these is the first row again, which starts the game.
  pressUntil(film.pixels, "down", "a move in the menu").forEach((row, index, rows) => {
    if (!row.equals(film.pixels)) pressUntil(row, "down", "a move in the menu");
    pressUntil(row, "action", `${mode}: row ${((index + 1) % rows.length) + 1} of the menu`);
    if (film.status.screen !== "records") return;
    for (const button of ["down", "up", "action"]) film.press(button, `${mode}: ${button} in the records`);
  });
  return film.wait(1000);
}

/** A whole game in which the player turns once a life, and the way into the next. */
export function lost(device, mode) {
  const film = new Film(device).call("setting", "speed", 8).call("setting", "mode", MODES.indexOf(mode));
  pastBriefing(film.press("action", `${mode}: title to play`), mode).wait(400);
  if (mode === "demo") return film.press("action", "demo to title");
  // On the corners, two players have no button to spare.
  if (!(mode === DUELS[1] && film.board === "pixl")) film.press("action", `${mode}: pause`).wait(1000);
  for (let life = 0; life < 12 && !["over", "won"].includes(film.status.screen); life++) {
    if (film.status.screen === "pause") film.press("action", `${mode}: resume`).wait(900);
    film.press("up").waitOut("play", "between").wait(BLINKING);
  }
  return film.press("action", `${mode}: result to play`).wait(400);
}

/** A save with every setting made and every record set. */
const WELL_PLAYED = JSON.stringify([
  3,
  [0, 3, 0, 0, 0, 11, 0, 0, 0, 0, 25, 8191],
  [7, 1, 3, 1, 0, 24, 7].map((count) => Array(count).fill(count === 24 ? 3 : 1234)),
]);

/** The menu and the records of a well-played board, after a match of Blockade, which is the largest game. */
export function menuAfterDuel(device) {
  const film = lost({ ...device, save: WELL_PLAYED }, DUELS[0])
    .press("action", "a pause")
    .wait(1000);
  quit(film, "a match").press("up", "title to menu").press("down", "a move in the menu");
  for (const mode of MODES) film.press("action", `${mode}: row 2 of the menu`);
  for (const button of ["up", "up", "action", "down", "down"]) film.press(button, "into the records");
  return film.wait(1000);
}

/** Round Adventure's map and into a level, which is paused, lost and started again. */
export function aroundAdventure(device, level) {
  const film = new Film(device).call("setting", "mode", MODES.indexOf("adventure"));
  film.call("setting", "level", level - 1).press("action", "adventure: title to map");
  for (const button of ["up", "down"]) film.wait(1000).press(button, "adventure: a move on the map");
  pastBriefing(film, "adventure").wait(300).press("action", "adventure: pause").wait(1000);
  film.press("action", "adventure: resume").waitOut("play", "between").wait(1000);
  return film.press("action", "adventure: again").waitOut("play", "between").wait(1000);
}

/** Starts, pauses and quits each maze, level or arena, until the choice changes nothing more. */
export function eachField(device, mode, setting) {
  const film = new Film(device).call("setting", "mode", MODES.indexOf(mode));
  const seen = [];
  for (let choice = 0; choice < 24; choice++) {
    const name = `${setting} ${choice + 1}`;
    const { pixels } = film.call("setting", setting, choice).press("action", `${name}: title to play`);
    if (seen.some((earlier) => earlier.equals(pixels))) {
      film.shots.at(-1).name = undefined;
      break;
    }
    seen.push(pixels);
    quit(pastBriefing(film, name).wait(100).press("action", `${name}: pause`).wait(1000), name);
  }
  return film;
}
