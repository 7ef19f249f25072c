import { Look } from "../../engine/things";
import { Tile } from "../../engine/tiles";
import { type AdventureView, LEVELS_IN_WORLD } from "../view";
import { EMBLEM_ROWS, EMBLEMS, KEY, LOOK_FONT, LOOKS, MAP_FONT } from "./adventure.baked";
import type { MonoContext } from "./context";
import { Font } from "./font";
import { drawRows } from "./glyphs";
import { BAR_HEIGHT, CELL, GAME_WIDTH } from "./layout";

/** A level's place on the map, in pixels. */
const enum Spot {
  Width = 20,
  Height = 10,
  Left = 10,
  Top = 10,
}

/** From one world to the next. */
const PITCH = 2 * EMBLEM_ROWS;

const POINTS_WIDTH = 4 * Font.Width;

/** @param setAside keeps the field's picture, before anything covers it */
export function createAdventureView(context: MonoContext, setAside: () => void): AdventureView {
  const { display, bulk, layout, text } = context;
  const { looks, score } = context.world;
  const { canvas } = display;
  const { left, top, xOf, yOf } = layout;
  const right = left + GAME_WIDTH;
  const counterX = left + 92;
  /** The bar's last row of pixels is the field's edge. */
  const barBottom = top + (BAR_HEIGHT - 2);

  const drawCell = (cell: number) => {
    "inline";
    display.drawFrame(LOOKS, looks[cell] - Look.Tile, xOf(cell), yOf(cell));
  };

  const showCell = (cell: number) => {
    "inline";
    display.showPatch(xOf(cell), yOf(cell), CELL, CELL);
  };

  const drawKeys = (keys: number) => {
    "warm";
    if (!keys) return;
    canvas.drawImage(KEY, right - 15, top + 2);
    canvas.drawText(Math.min(keys, 9), right - Font.Width, top);
  };

  const drawCaption = (words: string, hint: string) => {
    "warm";
    setAside();
    canvas.clearRect(left, top, right - 1, top + (BAR_HEIGHT - 1));
    text.drawRow(words, hint, top, right);
  };

  return {
    draw(keys) {
      canvas.setFont(LOOK_FONT, Look.Tile + Tile.Prize, CELL, CELL);
      drawRows(context, looks);
      drawKeys(keys);
    },
    showMove(from, to) {
      "warm";
      drawCell(from);
      showCell(from);
      drawCell(to);
      showCell(to);
    },
    showPoints() {
      "inline";
      canvas.clearRect(left, top, left + (POINTS_WIDTH - 1), barBottom);
      canvas.drawText(score.points, left, top);
      display.show(left, top, POINTS_WIDTH, BAR_HEIGHT);
    },
    showSupplies(keys) {
      "inline";
      canvas.clearRect(counterX, top, right - 1, barBottom);
      canvas.drawText(score.counter, counterX, top);
      drawKeys(keys);
      display.show(counterX, top, right - counterX, BAR_HEIGHT);
    },
    drawCaption,
    drawHelp(tile, words) {
      // Two spaces leave room for the tile.
      drawCaption("  " + words, "");
      // After the sheet's header, each frame has two bytes.
      text.drawEmblem(LOOKS.substr(3 + 2 * tile, 2), CELL, CELL, left, top);
    },
    drawMap(stars, cursor, name, total) {
      // No font can start at code 0.
      const codes = new Uint8Array(stars);
      bulk.translate(stars, codes, [1, 2, 3, 4, 5], 8);
      const glyphs = bulk.textOf(codes);
      const x = left + Spot.Left + (cursor % LEVELS_IN_WORLD) * Spot.Width;
      const y = top + Spot.Top + Math.floor(cursor / LEVELS_IN_WORLD) * PITCH;
      canvas.clear();
      text.drawRow(name, total, top, right);
      canvas.fillRect(x - 1, y - 2, x + 15, y + 11);
      canvas.clearRect(x, y - 1, x + 14, y + 10);
      canvas.setFont(MAP_FONT, 1, Spot.Width, Spot.Height);
      let world = 0;
      for (; world * LEVELS_IN_WORLD < stars.length; world++) {
        const row = glyphs.substr(world * LEVELS_IN_WORLD, LEVELS_IN_WORLD);
        canvas.drawText(row, left + Spot.Left, top + Spot.Top + world * PITCH);
      }
      text.drawEmblem(EMBLEMS, CELL, world * EMBLEM_ROWS, left, top + Spot.Top + 1);
    },
  };
}
