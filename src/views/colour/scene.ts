import { ROWS } from "../../engine/grid";
import type { FieldView, OverlayView } from "../view";
import { type Banner, MOST_LINES, type Rows } from "./banner";
import type { Bar } from "./bar";
import { paintBriefing } from "./briefing";
import type { ColourContext } from "./context";
import { createCrash } from "./crash";
import { createField } from "./field";
import { Page, Part } from "./painter";
import type { Lawn } from "./lawn";
import { box } from "./layout";
import { paintTrophy } from "./trophy";

/**
 * The screens of a game in progress, which the game draws in layers. A panel would show each layer as it came, so they
 * are gathered here, and `present` paints only what is on top.
 */
export function createScene(context: ColourContext, lawn: Lawn, banner: Banner, bar: Bar) {
  const { display, theme, painter } = context;
  const field = createField(context, lawn);
  const crash = createCrash(context, lawn);
  // What has been gathered.
  let page = Page.None;
  let message = "";
  let frame = 0;
  let lines: string[] = [];
  let heads: number[] = [];

  const invalidate = () => {
    field.invalidate();
    crash.forget();
    bar.drawCountdown(0, 0);
  };

  const paintField = (isNew: boolean) => {
    const rows: Rows = lines.length ? banner.findRows(lines, heads) : [ROWS, ROWS];
    if (isNew) {
      invalidate();
      lawn.paintRules(0, ROWS);
      if (!banner.fitsFooter) display.paint(lawn.footer, theme.backdrop, []);
    }
    field.paint(rows);
    crash.paint();
    bar.paint(lines.length > 0);
    if (lines.length) banner.paint(lines, rows);
    else painter.forget(Part.Banner);
  };

  /** A page with no field keeps room at its foot for a banner of so many lines. */
  const paintPage = (room: number) => {
    const bottom = display.height - Math.max(banner.heightOf(room), (room + 1) * (display.height >> 4));
    if (page === Page.Trophy) paintTrophy(context, message, frame, bottom);
    else paintBriefing(context, message, bottom);
    banner.paintIn(lines.slice(-room), box(0, bottom, display.width, display.height - bottom), theme.panel);
  };

  const fieldView: FieldView = {
    place: field.place,
    prepare: field.prepare,
    invalidate,
    draw(drawContents) {
      page = Page.Scene;
      field.draw(drawContents);
    },
    drawTile: field.drawTile,
    showTile: field.showTile,
    drawCreature: field.drawCreature,
    showCreature: field.showCreature,
  };

  const overlay: OverlayView = {
    drawBanner(words, cells) {
      lines = words;
      lines[0] = banner.withWarning(lines[0]);
      heads = cells;
    },
    drawCrash: crash.draw,
    drawBriefing(text) {
      page = Page.Briefing;
      message = text;
    },
    drawTrophy(text, number) {
      page = Page.Trophy;
      message = text;
      frame = number;
    },
  };

  return {
    field: fieldView,
    overlay,
    present() {
      if (page === Page.None) return;
      const isNew = painter.turnTo(page);
      if (page === Page.Scene) paintField(isNew);
      else paintPage(page === Page.Trophy ? MOST_LINES : 1);
      page = Page.None;
      lines = [];
    },
  };
}
