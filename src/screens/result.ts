import { Button } from "../../hal/buttons";
import { Timer } from "../../hal/clock";
import type { Context } from "../context";
import { Outcome } from "../engine/tiles";
import { countMedals, MEDAL_NAMES, recordLine } from "../modes/medals";
import { Tune } from "../sound/tunes";
import { hintOf } from "../steering/button-names";
import { Sign } from "../views/signs";
import { LAST_FRAME } from "../views/view";
import { type Screen, ScreenId } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

const FRAME_MS = 170;

/** A crash or a win has a second, in which presses are ignored. Then comes the score, or the next life, level or round. */
export function createResult(context: Context, { session, navigator, transitions }: Navigation) {
  const { board, view, profile, tunes } = context;
  const { score } = context.world;
  let outcome = Outcome.Won;
  let frame = 0;

  const isRecord = () => !session.isUnattended() && score.points > score.best;

  const isGameWon = () => session.verdict.isWin && !session.verdict.next;

  const play = (tune: string) => {
    if (!session.isUnattended()) tunes.play(tune);
  };

  const animation = {
    tick() {
      const { next, isWin } = session.verdict;
      frame++;
      if (frame < LAST_FRAME) navigator.repaint();
      else if (next) navigator.show(transitions.nextStage(next));
      else {
        board.clock.cancel(Timer.Foreground);
        if (isRecord() && !isWin) play(Tune.Record);
        navigator.repaint();
        transitions.expectGame(session.mode);
      }
    },
  };

  /** The field, with each crash marked; or under a banner, for a level that is done. */
  const drawField = () => {
    const { message, crashes, isWin } = session.verdict;
    drawScene(context, session, message);
    for (const cell of crashes) view.overlay.drawCrash(cell, frame);
    if (isWin) view.overlay.drawBanner([message], session.game.rules.heads());
  };

  const scoreLine = () => {
    if (profile.trouble) return "UNSAVED " + score.points;
    if (isRecord()) return Sign.Star + " NEW RECORD " + score.points + " " + Sign.Star;
    return (isGameWon() ? "SCORE " : "GAME OVER  ") + score.points;
  };

  const medalLine = () => {
    const { mode, slot } = session;
    if (slot === undefined) return "";
    const won = countMedals(score.medals, score.points);
    if (won > countMedals(score.medals, score.best)) return "YOU WON " + MEDAL_NAMES[won - 1];
    const opened = session.open(mode);
    return recordLine(context, opened, slot, profile.record(mode.id, slot));
  };

  const drawScore = () => {
    const lines = [scoreLine(), medalLine(), hintOf(board.buttons.layout, "AGAIN", Button.Up, "MENU")];
    view.overlay.drawBanner(lines, isGameWon() ? [] : session.game.rules.heads());
  };

  const draw = () => {
    if (isGameWon()) view.overlay.drawTrophy(session.verdict.message, frame);
    else drawField();
    if (frame === LAST_FRAME) drawScore();
  };

  const press = (button: Button) => {
    if (frame < LAST_FRAME) return undefined;
    return button === Button.Action ? transitions.newGame(session.mode) : ScreenId.Menu;
  };

  return {
    /** For the step that ends play. It allocates nothing. */
    begin(ending: Outcome) {
      outcome = ending;
      frame = 0;
      board.clock.pace(FRAME_MS, animation);
      navigator.showSoon(ScreenId.Result);
    },
    open(): Screen {
      session.judge(outcome);
      const { next, isWin } = session.verdict;
      if (isWin) play(next ? Tune.Clear : Tune.Win);
      else play(Tune.Crash);
      const ending = isWin ? "won" : "over";
      return { name: next ? "between" : ending, draw, press };
    },
  };
}
