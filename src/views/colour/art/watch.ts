import { sideBySide } from "./drawing";

// The art for a watch, which has eight colours, may be light or dark, and is read from further away.

/** Laid out as in `cells.ts`. A snake's black outline shows only on a light ground. */
export const WATCH_CELLS = {
  snakes: sideBySide(`
    ddddd dgggd dggg. dgggg dVVV. ...dd ddddd dGGG. ...dd
    ggggg gglgg ggdgg gdgd. gVdVg .ddgg GGGGG GGdGG .ddGG
    ggggg glllg ggggg ggdr. ggggg dgggg GGGGG GGGGG dGGGG
  `),
  items: sideBySide(`
    cccBn ..g.. .p.p. ..... ...KK r.r.r ..r.. .....
    cBBBn .rrr. .SSS. q.QQ. PPP.K .rKr. .rKr. ..K..
    cBBBn rErrr SSSkp qQQkQ P.PKK rKKKr rKrKr .K.K.
    BBBBn rrrrr SSSS. qQQQQ PPPK. .rKr. .rKr. ..K..
    nnnnn .rrr. pp.p. q.QQ. KKKK. r.r.r ..r.. .....
  `),
  things: sideBySide(`
    .QQQ. ..V.. ..... KKKKK ..... QQQQQ .www. .P.P.
    Q...Q .V.V. KKK.. KK.KK grrrg ..... wkwkw PP.PP
    Q...Q V.w.V K.KKK K...K grrrg .QQQ. wwwww PPPPP
    Q...Q .V.V. KKK.K KK.KK .ggg. ..... .wkw. PP.PP
    .QQQ. ..V.. ..... KKKKK ..... ..Q.. .w.w. .P.P.
  `),
};

export const BOLD_SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Each row is drawn twice, so every line of a letter is two pixels thick. */
export const BOLD_LETTERS = [
  `
  .#####. ######. .#####. #####.. ####### ####### .#####. ##...## .###### .....## ##...## ##..... ##...##
  ##...## ##...## ##...## ##..##. ##..... ##..... ##...## ##...## ...##.. .....## ##..##. ##..... ###.###
  ##...## ##...## ##..... ##...## ##..... ##..... ##..... ##...## ...##.. .....## ##.##.. ##..... #######
  ####### ######. ##..... ##...## #####.. #####.. ##.#### ####### ...##.. .....## ####... ##..... ##.#.##
  ##...## ##...## ##..... ##...## ##..... ##..... ##...## ##...## ...##.. .....## ##.##.. ##..... ##...##
  ##...## ##...## ##...## ##..##. ##..... ##..... ##...## ##...## ...##.. ##...## ##..##. ##..... ##...##
  ##...## ######. .#####. #####.. ####### ##..... .#####. ##...## .###### .#####. ##...## ####### ##...##
  `,
  `
  ##...## .#####. ######. .#####. ######. .###### .###### ##...## ##...## ##...## ##...## .##..## #######
  ###..## ##...## ##...## ##...## ##...## ##..... ...##.. ##...## ##...## ##...## ##...## .##..## .....##
  ####.## ##...## ##...## ##...## ##...## ##..... ...##.. ##...## ##...## ##...## .##.##. .##..## ....##.
  ##.#### ##...## ######. ##...## ######. .#####. ...##.. ##...## ##...## ##.#.## ..###.. ..####. ..###..
  ##..### ##...## ##..... ##.#.## ##.##.. .....## ...##.. ##...## .##.##. ####### .##.##. ...##.. .##....
  ##...## ##...## ##..... ##..##. ##..##. .....## ...##.. ##...## .##.##. ###.### ##...## ...##.. ##.....
  ##...## .#####. ##..... .###.## ##...## ######. ...##.. .#####. ..###.. ##...## ##...## ...##.. #######
  `,
  `
  .#####. ...##.. .#####. .#####. ##..##. ####### .#####. ####### .#####. .#####.
  ##...## .####.. ##...## ##...## ##..##. ##..... ##..... .....## ##...## ##...##
  ##...## ...##.. .....## .....## ##..##. ######. ##..... ....##. ##...## ##...##
  ##.#.## ...##.. ...###. ..####. ##..##. .....## ######. ...##.. .#####. .######
  ##...## ...##.. .###... .....## ####### .....## ##...## ..##... ##...## .....##
  ##...## ...##.. ##..... ##...## ....##. ##...## ##...## ..##... ##...## .....##
  .#####. .###### ####### .#####. ....##. .#####. .#####. ..##... .#####. .#####.
  `,
]
  .map(sideBySide)
  .reduce((all, more) => all.concat(more));

// heart   battery  star     prize    trails            medals
export const WATCH_ICONS = sideBySide(`
  ........ ...SSS.. ........ ........ ........ ........ .BB...BB .BB...BB .BB...BB
  ........ .SSSSSSS ....y... .....gg. ........ ........ .BB...BB .BB...BB .BB...BB
  ........ .S.....S ....y... ....gg.. ........ ........ ..BB.BB. ..BB.BB. ..BB.BB.
  ..rr.rr. .S.....S ...yyy.. ....g... ........ ........ ..BB.BB. ..BB.BB. ..BB.BB.
  .rrrrrrr .S.....S ...yyy.. ..rrrrr. dddddddd dddddddd ...BBB.. ...BBB.. ...BBB..
  .rrrrrrr .S.....S .yyyyyyy .rrrrrrr gggggggg GGGGGGGG ...ddd.. ...ddd.. ...ddd..
  .rrrrrrr .S.....S .yyyyyyy .rErrrrr gggggggg GGGGGGGG ..drrrd. ..dEEEd. ..dYYYd.
  .rrrrrrr .S.....S ..yyyyy. .rErrrrr gggggggg GGGGGGGG .drrrrrd .dEEEEEd .dYYYYYd
  ..rrrrr. .S.....S ..yyyyy. .rrrrrrr gggggggg GGGGGGGG .drrrrrd .dEEEEEd .dYYYYYd
  ...rrr.. .S.....S ..yyyyy. .rrrrrrr dddddddd dddddddd .drrrrrd .dEEEEEd .dYYYYYd
  ....r... .S.rrr.S .yyy.yyy ..rrrrr. ........ ........ .drrrrrd .dEEEEEd .dYYYYYd
  ........ .S.rrr.S .yy...yy ...rrr.. ........ ........ .drrrrrd .dEEEEEd .dYYYYYd
  ........ .S.....S ........ ........ ........ ........ ..drrrd. ..dEEEd. ..dYYYd.
  ........ .SSSSSSS ........ ........ ........ ........ ...ddd.. ...ddd.. ...ddd..
`);
