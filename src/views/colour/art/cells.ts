import { sideBySide } from "./drawing";

// What lies on the field, at each size of cell. Snakes face right, and only their upper halves are drawn. Their pieces
// meet, so each has the body's first column where it joins the next.

export const CELLS_10 = {
  // A move leaves out the outermost pixels of its two cells, so the first row stays clear, and so do a nose's and a
  // tail's last columns.
  // body     meal       head       open       dazed      tail       rival's: body, head and tail
  snakes: sideBySide(`
    .......... .......... .......... .......... .......... .......... .......... .......... ..........
    dddddddddd ddmggggmdd dmwwwmd... dwwwmmmm.. dmVVVmd... ......dddd DDD....DDD DMMMMMMD.. .....DDDDD
    mmmmmmmmmm mmgllllgmm mgwwkggm.. mwwkggggw. mgVwVggm.. ....ddmmmm MMMMDDMMMM MGwwwwGMD. ..DDDMMMMM
    gggggggggg ggllYYllgg ggwwkgggm. gwwkggxx.. ggVVVgggm. ..ddmmgggg GGGGDDGGGG GGGwkkGGM. .DMMMGDGGG
    gggglllggg gglYYYYlgg ggggggggm. gggggxrr.. ggggggggm. .dmmgggggg GLLGDDGLLG GLLGGGGLM. DMGGGGDGLG
  `),
  // wall     prize      mouse      fish       snail      crash      and again  spark
  items: sideBySide(`
    cccccccccb .....tgl.. ......pp.. .......... .......w.w Y...YY...Y ....rr.... ..........
    cBBBBBBBBn .....tgm.. ..pp.pppp. ....yyy... ..TTT..Y.Y .y..yy..y. .r..rr..r. ..........
    cBcBBBBBBn .xrrxtxrx. .ppppSppp. ...QQQQQ.. .TyyyT.Y.Y ..yyrryy.. ..ryyyyr.. ....yy....
    cBBBBBBBBn xrppprrrrx .pppSSSSS. q.QQQQQwQ. TyTTTyTYYY ..yrwwry.. ..yYwwYy.. ....YY....
    cBBBBBBBBn rpwprrrrrr ..SSSSSkS. qqQQqQQkQQ TyTyyyTYYY YyrwwwwryY rrywwwwyrr ..yYwwYy..
    cBBBBBBBBn rpprrrrrrr .SSSSSSSSp qqQQqQQQQQ TyTTTTTYY. YyrwwwwryY rrywwwwyrr ..yYwwYy..
    cBBBBBBBBn rrrrrrrrrx SSSSSSSSs. qqQQqQQQq. TyyyyyTYY. ..yrwwry.. ..yYwwYy.. ....YY....
    bbbbbbbbbn xrrrrrrrrx sSSSSSSs.. q.qQQQQq.. .TTTTTYYY. ..yyrryy.. ..ryyyyr.. ....yy....
    bbbbbbbbbn .xrrrrrrx. psssssss.. ...qyyq... YYYYYYYYo. .y..yy..y. .r..rr..r. ..........
    nnnnnnnnnn ..xxxxxx.. .ppp.p.p.. .......... .ooooooo.. Y...YY...Y ....rr.... ..........
  `),
  // portal A portal B   key        door       feast      shrinker   poison     hazard
  things: sideBySide(`
    ...QQQQ... ....VV.... .......... tttttttttt .......... .......... ..wwwwww.. ..........
    .QQwwwwQQ. ...VwwV... .......... tTTTTTTTTt .......... wwwwwwwwww .wwwwwwww. ...P..P...
    .QwqqqqwQ. ..VwvvwV.. .YYy...... tTTyyyyTTt mlrrrrrrlm QwwwwwwwwQ wwwwwwwwwS ..PP..PP..
    QwqkkkkqwQ .VwvkkvwV. Yy.yy..... tTyykkyyTt mlrkrrkrlm .QQQQQQQQ. wvvvwwvvvS .PwP..PwP.
    QwqkkkkqwQ VwvkkkkvwV Y...yYYYYy tTykkkkyTt mlrrrrrrlm .......... wvVvwwvVvS PwwPPPPwwP
    QwqkkkkqwQ VwvkkkkvwV y...yooyoy tTyykkyyTt mlrrkrrrlm ..wwwwww.. wwvwwwwvwS PwwPPPPwwP
    QwqkkkkqwQ .VwvkkvwV. yy.yo..y.y tTyykkyyTt dmlrrrrlmd ..QQQQQQ.. .wwwvvwwS. .PwP..PwP.
    .QwqqqqwQ. ..VwvvwV.. .ooo...o.o tTTyyyyTTt .dmllllmd. .......... ..wwwwwS.. ..PP..PP..
    .QQwwwwQQ. ...VwwV... .......... tTTTTTTTTt ..dmmmmd.. ....ww.... ..wvwvwS.. ...P..P...
    ...QQQQ... ....VV.... .......... tttttttttt .......... ....QQ.... .......... ..........
  `),
};

export const CELLS_7 = {
  snakes: sideBySide(`
    ....... ..mmm.. .mwwm.. .wwmmm. .mVVm.. ....... ....... .MMMMM. .......
    mmmmmmm mmlllmm mgwkgm. mwkgggw mgVwgm. ....mmm MM...MM MGwwwGM ..MM.MM
    ggggggg gllYllg ggggggm ggggxx. ggggggm .mmmggg GGGDGGG GGGwkGM .MGGDGG
    gglllgg glYYYlg ggggggm gggxrr. ggggggm mgggggg GLLDLLG GLLGGLM MGGLDLG
  `),
  items: sideBySide(`
    ccccccb ...tgl. ....pp. ....... ....w.w Y..Y..Y ...r... .......
    cBBBBBn .xrtrx. .pp.pp. ...QQ.. .TTTY.Y .yyryy. .ryyyr. ...y...
    cBBBBBn rpprrrr .ppSSS. q.QQwQ. TyyyTYY .yrwry. .yYwYy. ...Y...
    cBBBBBn rwprrrr .SSSkS. qqQqkQQ TyTyTYY YrwwwrY rywwwyr .yYwYy.
    cBBBBBn rrrrrrx SSSSSSp qqQqQQq TyTTTY. .yrwry. .yYwYy. ...Y...
    bbbbbbn xrrrrrx sSSSSs. q.qQQq. .TTYYY. .yyryy. .ryyyr. ...y...
    nnnnnnn .xxxxx. ppp.p.. ....... YYYYYo. Y..Y..Y ...r... .......
  `),
  things: sideBySide(`
    ..QQQ.. ...V... ....... ttttttt ....... wwwwwww .wwwww. .......
    .QwwwQ. ..VwV.. YYy.... tTyyyTt ....... QQQQQQQ wwwwwwS ..P.P..
    QwkkkwQ .VwkwV. Y.yYYYy tTykyTt mrrrrrm ....... wvvwvvS .PP.PP.
    QwkkkwQ VwkkkwV y.yoyoy tTykyTt mrkrkrm .wwwww. wvVwvVS PwwPwwP
    QwkkkwQ .VwkwV. ooo.y.y tTyyyTt mlrrrlm .QQQQQ. wwwvwwS .PP.PP.
    .QwwwQ. ..VwV.. ....... tTTTTTt .mlllm. ....... .wwwwS. ..P.P..
    ..QQQ.. ...V... ....... ttttttt ..mmm.. ..www.. .w.w.S. .......
  `),
};

export const CELLS_5 = {
  snakes: sideBySide(`
    ..... .mgm. .wwm. wwggw .VVm. ..... ..... MMMM. .....
    ggggg glYlg gwkgg wkg.. gVwgg ..mgg GG.GG GwkGM .MG.G
    glllg gYYYg ggggg gggr. ggggg mgggg GLDLG GLGLM MGGDG
  `),
  items: sideBySide(`
    ccccb ..gl. .p.p. ..... ...YY Y.Y.Y ..r.. .....
    cBBBn .rtr. .SSS. q.QQ. TTT.Y .yry. .yYy. ..y..
    cBBBn rprrr SSSkp qQQkQ TyTYY YrwrY rYwYr .ywy.
    bbbbn rrrrx SSSS. qQQQQ TTTY. .yry. .yYy. ..y..
    nnnnn .rrx. pp.p. q.QQ. YYYY. Y.Y.Y ..r.. .....
  `),
  things: sideBySide(`
    .QQQ. ..V.. ..... ttttt ..... wwwww .www. .P.P.
    Q...Q .V.V. YYy.. TyyyT grrrg ..... wvwvw PP.PP
    Q...Q V.w.V Y.yyy TykyT grrrg .QQQ. wwwww wwwww
    Q...Q .V.V. yyy.y TykyT .glg. ..... .wvw. PP.PP
    .QQQ. ..V.. ..... ttttt ..... ..w.. .w.w. .P.P.
  `),
};
