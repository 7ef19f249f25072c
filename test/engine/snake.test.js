import { describe, expect, test } from "vitest";
import { createField } from "../../src/engine/field";
import { Tile } from "../../src/engine/tiles";
import { createRandom, stateOf } from "../../src/engine/random";
import { ringSize } from "../../src/engine/ring";
import { createSnake } from "../../src/engine/snake";
import { Outcome } from "../../src/engine/tiles";
import { longSnake } from "../support/long-snake";
import { seeded } from "../support/seeded";

const ARROWS = ">v<^";
const rowsOf = (text) => text.trim().split(/\s+/);

/** A board in text: # wall, * prize, an arrow the head, o the body straight behind it. No food roams. */
function board(text) {
  const rows = rowsOf(text);
  const signs = [...rows.join("")];
  const field = createField(rows[0].length, rows.length);
  const snake = createSnake(field, createRandom(), new Uint8Array(ringSize(field.size)));
  field.clear();
  signs.forEach(
    (sign, cell) => "#*".includes(sign) && field.put(cell, sign === "#" ? Tile.Wall : Tile.Prize),
  );
  const head = signs.findIndex((sign) => ARROWS.includes(sign));
  snake.start(head, ARROWS.indexOf(signs[head]), 1 + signs.filter((sign) => sign === "o").length);
  if (snake.food >= 0) field.remove(snake.food);
  snake.food = -1;
  return {
    snake,
    move: (moves) => [...moves].map((arrow) => (snake.turn(ARROWS.indexOf(arrow)), snake.step())).at(-1),
    rows: () =>
      Array.from(field.tiles, (tile, cell) => (cell === snake.head ? ARROWS[snake.heading()] : ".#*o"[tile]))
        .join("")
        .match(new RegExp(`.{${field.width}}`, "g")),
  };
}

describe("the rules", () => {
  test.each([
    ["a step moves the head and frees the tail", "oo>.. .....", ">v", Outcome.Moved, "..oo. ...v."],
    ["a prize grows the snake", "oo>*.*", ">", Outcome.Ate, "ooo>.*"],
    ["a reversal is ignored", "oo>..", "<", Outcome.Moved, ".oo>."],
    ["the tail leaves before the head arrives", "ooo> ....", "v<^", Outcome.Moved, "..^o ..oo"],
    ["the body kills", "oooo> .....", "v<^", Outcome.HitSelf, "..ooo ...^o"],
    ["a wall kills", "oo>#", ">", Outcome.HitWall, "oo>#"],
    ["edges wrap", "..oo> ..... .....", ">^", Outcome.Crossed, "o...o ..... ^...."],
    ["a wall across the edge kills", "#.oo>", ">", Outcome.HitWall, "#.oo>"],
    ["a full board is a win", "oo>*", ">", Outcome.Won, "ooo>"],
  ])("%s", (_, before, moves, outcome, after) => {
    const game = board(before);
    expect(game.move(moves)).toBe(outcome);
    expect(game.rows()).toEqual(rowsOf(after));
  });

  test("two turns before one step cannot add up to a reversal", () => {
    const game = board("..... oo>.. .....");
    game.snake.turn(3);
    expect(game.move("<")).toBe(Outcome.Moved);
    expect(game.rows()).toEqual(rowsOf("..^.. .oo.. ....."));
  });

  test("a step reports both ends, and the links that lead back to the cells they left", () => {
    const { snake, move } = board("oo>.. .....");
    move("v");
    expect([snake.head, snake.offsetOf(snake.link), snake.tail, snake.offsetOf(snake.tailLink)]).toEqual([
      7, 5, 1, 1,
    ]);
  });

  test("a start that does not fit is refused", () => {
    const field = createField(4, 1);
    field.clear();
    expect(() => createSnake(field, createRandom(), new Uint8Array(4)).start(1, 0, 3)).toThrow("no room");
  });

  test("a snake grows to 50,000 segments", () => {
    const { snake, field } = longSnake(50_000);
    expect([Outcome.Moved, Outcome.Crossed]).toContain(snake.step());
    expect([snake.length(), field.tiles.filter((tile) => tile === Tile.Snake).length]).toEqual([
      50_000, 50_000,
    ]);
  });
});

test("on any board it plays as a plain array of points does", () => {
  const seen = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const dice = seeded(seed);
    const [width, height] = [1 + dice.below(9), 2 + dice.below(6)];
    const field = createField(width, height);
    const random = createRandom();
    const snake = createSnake(field, random, new Uint8Array(ringSize(field.size)));
    const wall = 1 + dice.below(width * height * 2);
    field.clear();
    random.state = stateOf(seed);
    if (wall < width * height && width * height > 2) field.put(wall, Tile.Wall);
    snake.start(0, 1, 1);
    const body = [0];
    /** By segment: it came in across an edge. */
    const crossings = [false];
    let heading = 1;

    for (let step = 0; step < 300; step++) {
      const wish = dice.below(4);
      const direction = (wish ^ heading) === 2 ? heading : wish;
      const [x, y] = [
        (body[0] % width) + [1, 0, -1, 0][direction],
        Math.floor(body[0] / width) + [0, 1, 0, -1][direction],
      ];
      const cell = ((y + height) % height) * width + ((x + width) % width);
      const eats = cell === snake.food;
      let expected = eats ? (field.empty ? Outcome.Ate : Outcome.Won) : Outcome.Moved;
      const crosses = x < 0 || y < 0 || x >= width || y >= height;
      if (!eats && (crosses || crossings.at(-2))) expected = Outcome.Crossed;
      if (body.slice(0, -1).includes(cell)) expected = Outcome.HitSelf;
      if (field.tiles[cell] === Tile.Wall) expected = Outcome.HitWall;

      snake.turn(heading);
      snake.turn(wish);
      const outcome = snake.step();
      expect(outcome, `seed ${seed}, step ${step}`).toBe(expected);
      seen.add(outcome);
      if (outcome === Outcome.Won) break;
      if (outcome === Outcome.HitWall || outcome === Outcome.HitSelf) continue;
      heading = direction;
      body.unshift(cell);
      crossings.unshift(crosses);
      if (!eats) [body, crossings].forEach((list) => list.pop());
      const agrees = field.tiles.every(
        (tile, at) =>
          (tile === Tile.Snake) === body.includes(at) && (tile === Tile.Prize) === (at === snake.food),
      );
      expect([agrees, snake.head, snake.tail]).toEqual([true, body[0], body.at(-1)]);
      expect(field.empty).toBe(field.tiles.filter((tile) => tile === Tile.Empty).length);
    }
  }
  expect(seen.size).toBe(6);
});
