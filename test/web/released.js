/** As version 0.1 left it in a browser, with a game paused in a maze. */
export const RELEASED_SAVE = JSON.stringify({
  version: 1,
  files: [
    [
      "espruino-snake-save-page-one",
      "\t3041702988 [1,[0,4,0,3,0,0],[]]\n\t1767724059 [1,[0,4,0,3,0,0],[]," +
        '[0,"6700:00P0@>O@>74B79B0=P|RAILS",0,3,134,5,110,0,0,477311065,[153,";>:::::::::",108,[108],152,0,-1,0,1,0]]]\n',
    ],
  ],
});
export const RELEASED_STATUS = {
  screen: "pause",
  steps: 152,
  score: 110,
  length: 11,
  head: [16, 3],
  food: [12, 3],
};
