import { drawn, packBits } from "../picture";

// Both are shown at twice this size.

const [logo] = drawn(`
  .######...##...##....###....##...##..#######
  ####.###..###..##...#####...##..##...#######
  ##..####..####.##..##...##..##.##....##.....
  ###.......#######..##...##..####.....#####..
  .######...##.####..#######..####.....#####..
  .....###..##..###..#######..##.##....##.....
  ########..##...##..##...##..##..##...#######
  .######...##...##..##...##..##...##..#######
`);

export const LOGO = packBits(logo);
export const LOGO_WIDTH = logo[0].length;
export const LOGO_HEIGHT = logo.length;

const [trophy] = drawn(`
  ..#######..
  ###.#######
  #.#.#####.#
  #.#.#####.#
  .#########.
  ...#####...
  ....###....
  .....#.....
  ....###....
  ..#######..
`);

export const TROPHY = packBits(trophy);
export const TROPHY_WIDTH = trophy[0].length;
export const TROPHY_HEIGHT = trophy.length;
