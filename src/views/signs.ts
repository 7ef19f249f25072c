/** Pictures that may stand in any text on a screen. Every view's font has them, beside ASCII from the space to Z. */
export const Sign = {
  Heart: "$",
  Action: "*",
  Up: "%",
  Down: "[",
  Left: "<",
  Right: ">",
  LowBattery: "\\",
  Star: "]",
  Prize: "^",
  TrailOne: "__",
  TrailTwo: "``",
  /** Bronze, silver and gold. */
  Medals: "abc",
  Mouse: "de",
  Fish: "fg",
  Snail: "hi",
};
