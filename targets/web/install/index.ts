import { BOARDS } from "../../boards";
import { BACKUP_BYTES, formatBackup, parseBackup } from "../../formats/backup";
import type { Config } from "../../formats/config";
import { CONFIG_FILE, formatConfig } from "../../formats/config-file";
import { UserError } from "../../formats/user-error";
import { removeApp } from "../../link/app";
import { type Connection, identify, withBoard } from "../../link/connect";
import { doctor, introduce } from "../../link/doctor";
import { flash } from "../../link/flash";
import type { Host } from "../../link/host";
import type { Port } from "../../link/line";
import { backup, restore } from "../../link/save";
import { buildGame } from "../compiler";
import { download, element, onClick, say, setShown, setText } from "../dom";
import { kept } from "../kept";
import { KINDS, type LevelSet, requireModesFor, withLevels } from "../level-kinds";
import type { Painter } from "../painter";
import type { Stage } from "../player/stage";
import { attempt, onFile } from "../refusals";
import { type Attempt, onceItHasEspruino } from "./blank-board";
import { BACKUP_FILE, type Destinations, keepCopy, showCopies, showOpened } from "./copies";
import { drawDiagram } from "./diagram";
import { createForm } from "./form";
import "./install.css";
import { runJob } from "./job";
import markup from "./pane.html";
import { choosePort, type Way, WAYS, waysTo, whyNot } from "./ways";

const CHECK_SECONDS = 20;
const WITH_LEVELS = "install-levels";

/** Fills the Install pane. */
export function mountInstall(pane: HTMLElement, stage: Stage, painter: Painter) {
  pane.innerHTML = markup;
  const wayChoice = element<HTMLSelectElement>("install-way");
  const levelsBox = element<HTMLInputElement>("install-levels");
  const way = () => wayChoice.value as Way;
  /** The port that last served, so that the browser need not ask again. */
  let known: Port | undefined;
  let waysAreFor: string | undefined;

  function offerWays() {
    const ways = waysTo(form.named());
    wayChoice.replaceChildren(...ways.map((each) => new Option(WAYS[each].title, each)));
    wayChoice.value = ways.find((each) => !whyNot(each)) ?? ways[0];
    known = undefined;
  }

  function refresh() {
    if (wayChoice.length === 0 || waysAreFor !== form.named()) offerWays();
    waysAreFor = form.named();
    const { picture, notes } = drawDiagram(form.config);
    element("install-diagram").replaceChildren(picture);
    element("install-diagram").classList.toggle("outdated", !form.isValid);
    setText("install-notes", notes);
    const lack = whyNot(way());
    const { title, console, esptool, appFile, setupNotes = [] } = BOARDS[form.config.board];
    // For a chip that Espruino's flasher serves, they wait until a board turns out to be blank.
    setText("install-setup", appFile || (!esptool && way() === "serial") ? setupNotes.join(" ") : "");
    setShown("install-remove", !!appFile);
    const aboutWire =
      console.bluetooth && way() === "serial"
        ? `A ${title}'s own USB socket carries only power: this way needs a 3.3 V serial adapter. ${whyNot("bluetooth")}`
        : "";
    setText(
      "install-lack",
      lack ? `${lack} Or download the config, and run espruino-snake flash.` : aboutWire,
    );
    showCopies(destinations);
    for (const button of pane.querySelectorAll<HTMLButtonElement>("[data-needs]")) {
      const needs = (what: string) => button.dataset.needs?.includes(what);
      button.disabled = !!((needs("config") && !form.isValid) || (needs("board") && lack));
    }
  }

  async function onBoard<T>(host: Host, task: (connection: Connection) => Promise<T>) {
    const first = known ?? (await choosePort(way()));
    known = undefined;
    const doTask: Attempt<T> = async (port, untilFound, onFound) => {
      const result = await withBoard(port, { board: form.named() }, untilFound, (connection) => {
        onFound();
        return task(connection);
      });
      known = port;
      return result;
    };
    return onceItHasEspruino(doTask, first, host, form.config.board);
  }

  /** The config for the board that answered, which the form then shows. */
  function configFor(connection: Connection, host: Host) {
    const board = identify(connection, form.named(), host);
    // The way that reached it stays chosen.
    if (!form.named()) form.choose("board", (waysAreFor = board));
    return form.config;
  }

  /** The painted levels that are to go with the game. */
  function levelSets() {
    if (!levelsBox.checked) return [];
    const sets = painter.sets();
    if (sets.length === 0)
      throw new UserError("No level has been painted yet. Paint one, or install without.");
    requireModesFor(sets, form.config);
    return sets;
  }

  function build(config: Config, sets: LevelSet[], host: Host) {
    for (const { kind, levels } of sets)
      host.say(`Your ${KINDS[kind].noun}s: ${levels.map(({ name }) => name).join(", ")}.`);
    return buildGame(withLevels(config, sets), host);
  }

  async function putOnPage(host: Host, save: string) {
    const old = stage.readSave();
    if (old && old !== save) host.say(`The save that this replaces is in ${keepCopy(old, "this page")}.`);
    await stage.replaceSave(save);
  }

  const jobs: Record<string, (host: Host) => Promise<string>> = {
    async go(host) {
      const sets = levelSets();
      await onBoard(host, async (connection) => {
        host.say(
          `Found ${connection.name} with Espruino ${connection.firmware} on ${connection.board.port}.`,
        );
        const config = configFor(connection, host);
        const { code } = await build(config, sets, host);
        await flash(connection, host, config, code);
      });
      if (BOARDS[form.config.board].appFile) return "Installed. Snake is in the watch's launcher.";
      return "Installed. The game is running on the board.";
    },
    remove: (host) => onBoard(host, (connection) => removeApp(connection, host)),
    async check(host) {
      await onBoard(host, (connection) => {
        introduce(connection, host);
        return doctor(connection, host, configFor(connection, host), CHECK_SECONDS);
      });
      return "Checked.";
    },
    async send(host) {
      const save = stage.readSave();
      if (!save) throw new UserError("This page has no save yet. Play a game first.");
      await onBoard(host, (connection) => restore(connection, host, save));
      return "The board has this page's save.";
    },
    async fetch(host) {
      await putOnPage(host, await onBoard(host, (connection) => backup(connection, host)));
      return "This page has the board's save.";
    },
    async backup(host) {
      download(BACKUP_FILE, formatBackup(await onBoard(host, (connection) => backup(connection, host))));
      return `Copied the save to ${BACKUP_FILE}; its checksum matches the board's.`;
    },
    async bundle(host) {
      const file = `${form.config.board}.js`;
      download(file, (await build(form.config, levelSets(), host)).code);
      const { appFile } = BOARDS[form.config.board];
      if (appFile)
        return `In the Web IDE, send ${file} to Storage as ${appFile}, and never to Flash, which is the watch's own.`;
      return `In the Web IDE, open ${file} and send it to Flash, with minifying and pretokenising off.`;
    },
  };

  const run = (job: (host: Host) => Promise<string>) => runJob(job).finally(refresh);
  const destinations: Destinations = {
    toPage: (save) =>
      run(async (host) => {
        await putOnPage(host, save);
        return "This page has that save.";
      }),
    toBoard: (save) =>
      run(async (host) => {
        await onBoard(host, (connection) => restore(connection, host, save));
        return "Restored the save, and read it back the same.";
      }),
  };
  const form = createForm(() => {
    say("install-notice", "");
    refresh();
  });
  for (const [name, job] of Object.entries(jobs)) onClick(`install-${name}`, () => void run(job));
  onClick("install-try", () =>
    attempt("install-notice", () => stage.tryOut(withLevels(form.config, levelSets()))),
  );
  onClick("install-config", () => download(CONFIG_FILE, formatConfig(form.config)));
  // In two steps, since a browser shows its list of ports only for a click.
  onFile("install-open", "a backup", BACKUP_BYTES, "install-notice", (bytes, file) => {
    element("install-opened").replaceChildren();
    showOpened(file, parseBackup(bytes, file), destinations);
    refresh();
  });
  levelsBox.checked = kept.get(WITH_LEVELS) === "yes";
  levelsBox.addEventListener("change", () => kept.set(WITH_LEVELS, levelsBox.checked ? "yes" : "no"));
  wayChoice.addEventListener("change", () => {
    known = undefined;
    refresh();
  });
  stage.addEventListener("change", refresh);
  refresh();
}
