// Prints each Adventure level's best known way, par and difficulty: node build.mjs --script test/adventure/main.js [LEVEL...]
import { winRate } from "./bot";
import { LEVELS } from "./rules";
import { parFor, solve } from "./solver";

const GAMES = 100;
const chosen = process.argv.slice(2).map(Number).filter(Boolean);

console.log("level           solver  par  bot wins");
for (const [at, level] of LEVELS.entries()) {
  if (chosen.length && !chosen.includes(at + 1)) continue;
  const solution = solve(level);
  const figures = [solution?.length ?? "none", solution ? parFor(solution) : "", `${winRate(level, GAMES)}%`];
  console.log(`${at + 1} ${level.name}`.padEnd(15), ...figures.map((figure) => String(figure).padStart(5)));
}
