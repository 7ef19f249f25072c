import { sideBySide } from "./drawing";

// What lies on the field, at each size of cell. Snakes face right, and only their upper halves are drawn. Their pieces
// meet, so each has the body's first column where it joins the next.

export const CELLS_10 = {
  // A step sends only the eight pixels in the middle of its path, so the first row stays clear.
  // body     meal       head       open       dazed      tail       rival's: body, head and tail
  snakes: sideBySide(`
    .......... .......... .......... .......... .......... .......... .......... .......... ..........
    dddddddddd ddmgllgmdd ddmwwwd... ddwwwmmmd. ddVwVwV... ......dddd DDD....DDD DDMMMMMMD. .....DDDDD
    mmmmmmmmmm mmglYYlgmm mmwwkkmmd. mmwkkgggmw mmwVkVwmd. ...dddmmmm MMMMDDMMMM MMGwwwwGMD ..DDDMMMMM
    gggggggggg gglYYYYlgg ggwwkkgggd ggwkkggxx. ggVwVwVggd .ddmmmgggg GGGGDDGGGG GGGGwkkGGM .DMMMGDGGG
    gggglllggg gglYYYYlgg gggggggglm ggggggxrr. gggggggglm dmmggggggg GLLGDDGLLG GLLLGGGGLM DMGGGGDGLG
  `),
  // wall     prize      mouse      fish       snail      crash      and again  spark
  items: sideBySide(`
    cccccccccb .....tgl.. ......pp.. .......... .......k.k Y...YY...Y ....rr.... ..........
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
    ...QQQQ... ....VV.... .......... ttttttttt. .......... .......... ..wwwwww.. ..........
    .QQwwwwQQ. ...VwwV... .......... tTTTTTTTt. .......... wwwwwwwwww .wwwwwwww. ...P..P...
    .QwqqqqwQ. ..VwvvwV.. .YYy...... tTTyyyTTt. .......... QwwwwwwwwQ wwwwwwwwwS ..PP..PP..
    QwqkkkkqwQ .VwvkkvwV. Yy.yy..... tTyykyyTt. mlrrrrrrlm .QQQQQQQQ. wvvvwwvvvS .PwPPPPwP.
    QwqkkkkqwQ VwvkkkkvwV Y...yYYYYy tTykkkyTt. mlrkrrkrlm .......... wvVvwwvVvS PwwwwwwwwP
    QwqkkkkqwQ VwvkkkkvwV y...yooyoy tTyykyyTt. mlrrrkrrlm ..wwwwww.. wwvwwwwvwS PwwwwwwwwP
    QwqkkkkqwQ .VwvkkvwV. yy.yo..y.y tTTykyTTt. dmlrrrrlmd ..QQQQQQ.. .wwwvvwwS. .PwPPPPwP.
    .QwqqqqwQ. ..VwvvwV.. .ooo...o.o tTTyyyTTt. .dmllllmd. .......... ..wwwwwS.. ..PP..PP..
    .QQwwwwQQ. ...VwwV... .......... tTTTTTTTt. ..dmmmmd.. ....ww.... ..wvwvwS.. ...P..P...
    ...QQQQ... ....VV.... .......... ttttttttt. .......... ....QQ.... .......... ..........
  `),
};

export const CELLS_7 = {
  snakes: sideBySide(`
    ....... ..mgm.. ..www.. .www... ..VwV.. ....... ....... .MMMMM. .......
    mmmmmmm mglllgm mmwkkm. mwkkggw mmwVwm. ....mmm MM...MM MGwwwGM ..MM.MM
    ggggggg glYYYlg ggwkkgm gwkkgx. ggVwVgm .mmmggg GGGDGGG GGGwkGM .MGGDGG
    gglllgg glYYYlg ggggggl ggggxr. ggggggl mgggggg GLLDLLG GLLGGLM MGGLDLG
  `),
  items: sideBySide(`
    ccccccb ...tgl. ....pp. ....... ....k.k Y..Y..Y ...r... .......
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
    QwkkkwQ .VwkwV. Y.yYYYy tTykyTt mrrrrrm ....... wvvwvvS .PwPwP.
    QwkkkwQ VwkkkwV y.yoyoy tTykyTt mrkrkrm .wwwww. wvVwvVS PwwwwwP
    QwkkkwQ .VwkwV. ooo.y.y tTyyyTt mlrrrlm .QQQQQ. wwwvwwS .PwPwP.
    .QwwwQ. ..VwV.. ....... tTTTTTt .mlllm. ....... .wwwwS. ..P.P..
    ..QQQ.. ...V... ....... ttttttt ..mmm.. ..www.. .w.w.S. .......
  `),
};

export const CELLS_5 = {
  snakes: sideBySide(`
    ..... .mgm. .ww.. wwggw .Vw.. ..... ..... MMMM. .....
    ggggg glYlg gwkgm wkg.. gwVgm ..mgg GG.GG GwkGM .MG.G
    glllg gYYYg ggggl gggr. ggggl mgggg GLDLG GLGLM MGGDG
  `),
  items: sideBySide(`
    ccccb ..gl. .p.p. ..... ...YY Y.Y.Y ..r.. .....
    cBBBn .rtr. .SSS. q.QQ. TTT.Y .yry. .yYy. ..y..
    cBBBn rprrr SSSkp qQQkQ TyTYY YrwrY rYwYr .ywy.
    bbbbn rrrrx SSSS. qQQQQ TTTY. .yry. .yYy. ..y..
    nnnnn .rrx. pp.p. q.QQ. YYYY. Y.Y.Y ..r.. .....
  `),
  things: sideBySide(`
    .QQQ. ..V.. ..... ttttt ..... wwwww .www. .....
    QwkwQ .VwV. YYy.. TyyyT mrrrm ..... wvwvw .P.P.
    QkkkQ VwkwV Y.yyy TykyT mrkrm .QQQ. wwwww PwwwP
    QwkwQ .VwV. yyy.y TykyT .mlm. ..... .wvw. .P.P.
    .QQQ. ..V.. ..... ttttt ..... ..w.. .w.w. .....
  `),
};
