bar-tab = 板チョコ
bar-title = 苦い板チョコ
bar-rule = 溝で割りましょう。赤いかけらだけを渡された人の負けです。
bar-status-asking = どの溝か確かめます

bar-status-turn =
    { $who ->
        [you] あなたの番
        [computer] コンピュータの番
        [one] プレイヤー1の番
       *[two] プレイヤー2の番
    }
bar-status-won =
    { $who ->
        [you] あなたの勝ち！
        [computer] コンピュータの勝ち。
        [sender] 送り主の勝ち。
        [one] プレイヤー1の勝ち！
       *[two] プレイヤー2の勝ち！
    }
bar-score-computer = あなた { $you } – { $other } 相手
bar-score-people = プレイヤー1：{ $you } – プレイヤー2：{ $other }
bar-score-received = リンクで届いた対局
bar-score-retried = 練習：記録なし
bar-score-mixed = 相手を交代：記録なし
bar-pick-groove = 割る溝を選んでください。
bar-bitter-tile = それは**苦いかけら**です。相手に残しましょう。
bar-cut-leaves = **{ $cut }**で割ると{ $bar }が残ります。
bar-would-win =
    { $who ->
        [you] { $cuts ->
                [0] その場であなたの勝ちです。
               *[other] あと{ $cuts }手であなたが勝てます。
            }
        [computer] { $cuts ->
                [0] その場でコンピュータの勝ちです。
               *[other] あと{ $cuts }手でコンピュータが勝てます。
            }
        [one] { $cuts ->
                [0] その場でプレイヤー1の勝ちです。
               *[other] あと{ $cuts }手でプレイヤー1が勝てます。
            }
       *[two] { $cuts ->
                [0] その場でプレイヤー2の勝ちです。
               *[other] あと{ $cuts }手でプレイヤー2が勝てます。
            }
    }
bar-last-cut =
    { $who ->
        [you] あなたは**{ $cut }**で割りました。
        [computer] コンピュータは**{ $cut }**で割りました。
        [sender] 送り主は**{ $cut }**で割りました。
        [one] プレイヤー1は**{ $cut }**で割りました。
       *[two] プレイヤー2は**{ $cut }**で割りました。
    }
bar-computer-starts = コンピュータが先手です。
bar-computer-points = コンピュータが**{ $cut }**で割ります…
bar-waits-for-guess = コンピュータはあなたの予想を待っています。
bar-looking-back = 「進める」でコンピュータの次の手が見られます。

bar-eats-tile =
    { $who ->
        [you] 苦いかけらを食べるのはあなたです。
        [computer] 苦いかけらを食べるのはコンピュータです。
        [sender] 苦いかけらを食べるのは送り主です。
        [one] 苦いかけらを食べるのはプレイヤー1です。
       *[two] 苦いかけらを食べるのはプレイヤー2です。
    }
bar-feat = 最強の相手に勝ちました！
bar-no-crown = 王冠は、ヒントなしで勝つともらえます。
bar-badge = 王冠：最強の相手に勝ったしるしです。
bar-dare = この板チョコで勝てる？
bar-play-again = もう一度
bar-play-this = このチョコで遊ぶ
bar-show-where = ミスを見る
bar-learn = 勝ち方を学ぶ
bar-review = 振り返る

bar-new-game = 新規対戦
bar-undo = 戻す
bar-redo = 進める
bar-hints = ヒント
bar-hint = ヒント
bar-show-cut = 答えを見る
bar-hide-hint = かくす
bar-all-hints = 毎回すべてのヒントを表示
bar-opponent = 相手
bar-easy = 弱い
bar-fair = 普通
bar-perfect = 最強
bar-person = 友達
bar-setup = 板チョコの設定
bar-setup-note = x、y、zは、それぞれの向きの溝の本数です。係数kは高さを制限します。yは(x + z) ÷ k以下なので、kを大きくするとyが減ることがあります。
bar-start = 最初の形
bar-cuts-so-far = ここまでの手
bar-challenge = チャレンジ
bar-first = 先手
bar-first-you = あなた
bar-first-other = 相手
bar-restart = この形で最初から
bar-save = 板チョコをSVGで保存

bar-said-cut =
    { $who ->
        [you] あなたが{ $cut }で割り、{ $bar }が残りました。
        [computer] コンピュータが{ $cut }で割り、{ $bar }が残りました。
        [sender] 送り主が{ $cut }で割り、{ $bar }が残りました。
        [one] プレイヤー1が{ $cut }で割り、{ $bar }が残りました。
       *[two] プレイヤー2が{ $cut }で割り、{ $bar }が残りました。
    }
bar-said-asking = { $cut }で割りますか？板チョコの下のボタンで決定してください。
bar-said-undone = 手を戻しました。今の形は{ $bar }です。
bar-said-redone = 手を進めました。今の形は{ $bar }です。
bar-said-jumped =
    { $cuts ->
        [0] 最初の形は{ $bar }です。
       *[other] { $cuts }手目のあとの形は{ $bar }です。
    }
bar-said-retry = もう一度挑戦しましょう。今の形は{ $bar }です。
bar-said-began = 新しい対戦です。形は{ $bar }です。

bar-question = これからこの板チョコを割ります。おたがいに最善をつくすと、勝つのはどちらでしょう？
bar-guess-mover = 先に割る人
bar-guess-other = あとの人
bar-your-guess =
    { $winner ->
        [mover] あなたの予想：**先に割る人**。
       *[other] あなたの予想：**あとの人**。
    }
bar-answer =
    { $winner ->
        [mover] { $which ->
                [this] 最初の形から最善をつくすと、**先に割る人**が勝ちます。
               *[earlier] 問題の板チョコで最善をつくすと、**先に割る人**が勝ちます。
            }
       *[other] { $which ->
                [this] 最初の形から最善をつくすと、**あとの人**が勝ちます。
               *[earlier] 問題の板チョコで最善をつくすと、**あとの人**が勝ちます。
            }
    }

bar-winning-cuts = 勝てる手
bar-blocks-now = 今
bar-blocks-after = { $cut }のあと
bar-blocks-after-red = 赤で割ると
bar-blocks-after-green = 緑で割ると
bar-blocks-shifted = 赤いかけらのとなりの2本を除いて、向きごとに溝を数え、1、2、4…のブロックに分けます。同じ大きさの相手がいないブロックが**光ります**。
bar-blocks-plain = 向きごとに溝を数え、1、2、4…のブロックに分けます。同じ大きさの相手がいないブロックが**光ります**。
bar-blocks-mistake = 向きごとの溝の本数を、ブロックで表しています。**すべてのブロックをペア**にして、光るものをなくせば勝てます。
bar-blocks-corner = その手で苦いかけらが**角**に来て、あと1手で残りをすべて取られます。となりの2本の溝は、相手に割らせましょう。
bar-hint-direction =
    { $axis ->
        [x] **光っている**左の溝のどれかで勝てます。
        [y] **光っている**横の溝のどれかで勝てます。
       *[z] **光っている**右の溝のどれかで勝てます。
    }
bar-hint-cut = **緑**の溝で勝てます。
bar-hint-no-win = ここから勝てる手はありません。相手のミスを待ちましょう。
bar-hint-winning = **光るブロックがなくなる**ように割りましょう。
bar-hint-losing = **ブロックがすべてペア**なので、勝てる手はありません。相手のミスを待ちましょう。
bar-hint-over = 残っているのは苦いかけらだけです。
bar-hint-edge = 苦いかけらが角にあるので、そのとなりを割れば1手で終わります。
bar-hint-no-formula = k = { $k }の公式は知られていないため、このヒントはすべての手順を調べて求めています。
bar-hint-corner = 溝{ $cut }で割ると苦いかけらが角に来て、あと1手で切り離されます。
bar-hint-y-falls = 溝{ $cut }で割るとyも減ります。幅がせまくなり、上限が{ $sum }になるからです。
bar-outcome = 手番の人
bar-mover-wins = 勝ち（N）
bar-mover-loses = 負け（P）
bar-remoteness = 残り手数
bar-grundy = グランディ数
bar-terms = *残り手数*は、勝つ側が最短を目指し、負ける側が粘ったときの手数です。*グランディ数*は、1手で作れるどの形のグランディ数とも違う、0以上で最小の整数です。0になるのは負けの形だけです。

bar-moves = 手順と分析
bar-list-start = 最初
bar-list-cut =
    { $who ->
        [you] { $number }. あなた { $cut }
        [computer] { $number }. コンピュータ { $cut }
        [sender] { $number }. 送り主 { $cut }
        [one] { $number }. プレイヤー1 { $cut }
       *[two] { $number }. プレイヤー2 { $cut }
    }
bar-list-ahead =
    { $who ->
        [you] あなた優勢
        [computer] コンピュータ優勢
        [sender] 送り主優勢
        [one] プレイヤー1優勢
       *[two] プレイヤー2優勢
    }
bar-list-mistake = ミス
bar-path-link = この対戦の道すじをギャスケットで見る
bar-never-winning =
    { $who ->
        [you] あなたに勝てる場面はなかったので、どの手もミスではありません。
        [computer] コンピュータに勝てる場面はなかったので、どの手もミスではありません。
        [sender] 送り主に勝てる場面はなかったので、どの手もミスではありません。
        [one] プレイヤー1に勝てる場面はなかったので、どの手もミスではありません。
       *[two] プレイヤー2に勝てる場面はなかったので、どの手もミスではありません。
    }
bar-threw-away =
    { $who ->
        [you] あなたは、自分の{ $cut }で勝ちを逃しました。
        [computer] コンピュータは、自分の{ $cut }で勝ちを逃しました。
        [sender] 送り主は、自分の{ $cut }で勝ちを逃しました。
        [one] プレイヤー1は、自分の{ $cut }で勝ちを逃しました。
       *[two] プレイヤー2は、自分の{ $cut }で勝ちを逃しました。
    }
bar-nth-cut =
    { $number ->
        [1] 最初の手
        [2] 2回目の手
        [3] 3回目の手
        [4] 4回目の手
        [5] 5回目の手
        [6] 6回目の手
        [7] 7回目の手
        [8] 8回目の手
       *[other] { $number }回目の手
    }
bar-mistake-marked = **緑**の溝なら勝てました。
bar-would-have-won = { $bar }のとき、{ $cut }で割りました。**{ $cuts }**なら勝てました。
bar-retry = ここからやり直す
bar-why = 勝ち方
bar-why-losing-bars = 板チョコには、割る番の人が負ける「負けの形」が少しだけあります。次の形では、どこを割っても相手にやり返されます。
bar-why-strategy = 負けの形からは、どう割っても負けの形になりません。それ以外の形には、負けの形を残す手が必ずあります。ですから、**相手に負けの形を渡す**ことを毎回くり返せばよいのです。最後に渡すのが苦いかけらです。数学の本では、負けの形（後手必勝）を、直前（previous）の人が勝つので*P局面*、それ以外（先手必勝）を、次（next）の人が勝つので*N局面*と呼びます。
bar-why-spotting = 負けの形の見分け方
bar-why-shifted =
    溝を数え、左をx本、横をy本、右をz本とします。左右の最後の溝は、割ると相手に勝たれてしまうので危険です。これを除くと、x−1、y、z−1になります（片側に溝が1本もなければ、1手で勝てます）。

    それぞれを1、2、4、8…のブロックに分けます。同じ大きさは1個までで、5なら4 + 1です。**どのブロックも同じ大きさどうしでペアになる**なら、負けの形です。
bar-why-plain =
    溝を数え、左をx本、横をy本、右をz本とします。それぞれを1、2、4、8…のブロックに分けます。同じ大きさは1個までで、5なら4 + 1です。k = { $k }では、**どのブロックも同じ大きさどうしでペアになる**なら、負けの形です。

    これは、石取りゲーム「ニム」と同じ法則です。ただし、手を探すときは注意しましょう。幅がせまくなると、yも減ることがあります。
bar-why-even = k = { $k }のようにkが偶数のときは、私たちの知る限り、法則は見つかっていません。このページでは、すべての手順を調べて負けの形を求めています。
bar-why-example-lost = { $bar }には、余るブロックがありません。つまり後手必勝です。
bar-why-example-won = { $bar }には、余るブロックがあります。つまり先手必勝です。
bar-why-xor = ブロックは、数を二進法で表したときの各桁にあたります。余ったブロックの合計を*排他的論理和*（XOR）といい、⊕で表します。負けの形になる条件は、次の式で書けます。
bar-why-proof = この法則の証明を見る（すべての大きさ）

learn-direction =
    { $axis ->
        [x] 左
        [y] 横
       *[z] 右
    }
learn-tray-row = { $direction }：{ $count }
learn-tray-row-split = { $direction }：{ $count }、ブロックは{ $blocks }
learn-tray-leftovers = 余り：{ $blocks }。
learn-tray-no-leftovers = 余りなし。
