/** The numbers of the game in progress. */
export function createScore() {
  const score = {
    points: 0,
    /** The points in the score bar, which may be a step or two behind. */
    shown: 0,
    /** The record to beat; `Infinity` where the points are no score, but count down from the level's par. */
    best: 0,
    /** The time from one step to the next. */
    periodMs: 0,
    /** The points for one prize. */
    worth: 0,
    /** What the bar counts down beside the points, such as the prizes still to eat; 0 if nothing. */
    counter: 0,
    /** The points that earn each medal, and how many of them the player has. */
    medals: [] as number[],
    medalsWon: 0,
    /** News in place of the bar's usual words. */
    notice: undefined as string | undefined,
    isAheadOfRecord() {
      "inline";
      return score.best > 0 && score.points > score.best;
    },
  };
  return score;
}

export type Score = ReturnType<typeof createScore>;
