learn-bag-guess = 見ないでチョコを1個引いて食べます。次も同じ種類なら食べます。違ったら袋に戻し、今度はその種類が出たら食べます。100袋のうち、最後の1個がミルクになるのは何袋でしょう？
learn-bag-key =
    { $kind ->
        [milk] ミルク{ $count }個
       *[dark] ダーク{ $count }個
    }
learn-bag-name = ミルク{ $milk }個、ダーク{ $dark }個のチョコが入った袋
learn-guess-label = 予想
learn-guess-button = これで決定
learn-guess-noted = 予想は**100袋中{ $count }袋**ですね。あとで確かめましょう。

learn-bag-one-title = まず1袋
learn-bag-one = **袋をタップ**して、空になるまでチョコを引きましょう。最初の1個は必ず食べます。その後は、直前に引いたのと**同じ種類**なら食べ、違えば戻します。
learn-eat-done = でも、1袋ではほとんど何もわかりません。

learn-bag-ten-title = 10袋
learn-bag-ten = 1行が1袋で、チョコは食べた順に並びます。最後がミルク（丸いほう）になるのは何袋でしょう？
learn-bag-eat = { $count }袋食べる
learn-bag-ten-done = **{ $count }袋中{ $milk }袋**で最後がミルクでした。もう一度どうぞ。袋が少ないと、運で大きく変わります。
learn-bag-rows = { $count }袋を1行ずつ表しています。ここまで{ $milk }袋で、最後がミルクでした。

learn-bag-hundreds-title = 何百もの袋
learn-bag-hundreds = コンピュータに100袋食べさせ、最後がミルクだった袋の数を点で記録します。これを何度もくり返します。
learn-bag-first-dot = **100袋中{ $milk }袋**で最後がミルクでした。次の100袋も同じでしょうか？
learn-bag-more-hundreds = あと{ $count }回やる
learn-bag-hundreds-done = 点は運で{ $least }から{ $most }まで散らばりますが、**{ $mean }**のあたりに集まります。ダークのほうがずっと多いのに、ほぼ半分です！
learn-bag-plain-title = なぜ{ $share }ではない？
learn-bag-plain = { $total }個中{ $milk }個がミルクなので、多くの人は{ $share }と予想します。引いたものを必ず食べる**ふつう**の袋なら、それが正解です。両方のミルクに注目しましょう。
learn-bag-plain-one = 1袋ずつ食べる
learn-bag-plain-many = { $count }袋ずつ食べる
learn-bag-plain-seen = この例では、ふつうの袋のミルクは引いたとたんに食べられました。ルールのある袋では**ミルクを{ $count }回戻した**ので、最後まで残りました。ただの運でしょうか？
learn-bag-plain-done = ふつうの袋は **{ $plain }**、ルールのある袋は **{ $matching }** です。ダークのあとは、**2回続けて**引かないとミルクを食べません。少ない種類ではめったに起きないので、残りやすいのです。
learn-bag-side =
    { $kind ->
        [plain] ふつうの袋
       *[matching] ルールのある袋
    }
learn-bag-side-tally = 最後がミルク：{ $milk }/{ $count }
learn-dots = 100袋ごとの、最後がミルクの袋の数
learn-dots-title = 食べた数：{ $count }袋
learn-dots-across = 最後がミルクの袋（100袋中）
learn-dots-up = 回数
learn-dots-dot = 点1つ = 100袋
learn-dots-guess = 予想：{ $count }
learn-dots-exact = 正確な値：{ $count }
learn-dots-empty = まだ1袋も食べていません。
learn-dots-summary = 点は{ $count }個です。最後がミルクの袋は、100袋中、最小{ $least }、最大{ $most }です。
learn-dots-spot = 100袋中{ $endings }袋：点{ $count }個

learn-bag-streaks-title = 連続
learn-bag-streaks = 戻すルールは、2種類が同じ数になるまで少ないほうを守ります。だから確率は半分に近いのです。この袋はミルク{ $milk }個、ダーク{ $dark }個。同じ種類が続く**連続**に注目しましょう。
learn-bag-eat-most = 残りわずかまで食べる
learn-bag-streak-lengths = 最長の連続はダーク{ $dark }個、ミルク{ $milk }個。
learn-bag-streaks-evened = この例では、ミルクの割合が{ $before }から **{ $after }** に増えました。多い種類は連続しやすく、速く減ります。
learn-bag-streaks-unlucky = ミルクの割合は{ $before }から **{ $after }** になりました。差は縮まりがちですが、運もあります。もう一度どうぞ。
learn-bag-share = 残りのうちミルクは{ $share }
learn-bag-rare-title = 理由がわかった？
learn-bag-rare = わかったことを使って、もう一度予想しましょう。この袋はミルク{ $milk }個、**ダーク{ $dark }個**。100袋のうち、最後がミルクになるのは約何袋？
learn-bag-rare-low = ふつうの袋ならそうです。この袋では、ダークが減っていく間、ミルクは何度も戻されます。
learn-bag-rare-high = ミルクが守られるのは少ない間だけです。同じ数になれば、どちらも有利ではありません。
learn-bag-rare-done = 約**{ $count }袋**。やはり半分に近いのです！どんなにかたよった袋も、戻すルールでならされます。これが秘密のすべてです。
learn-bag-chapter = 正確な答え（任意）
learn-bag-offer = 分数で正確に求めてみる（{ $minutes }分）

learn-bag-tree-title = 樹形図
learn-bag-tree = 正確な答えを、ミルク{ $milk }個、ダーク{ $dark }個の小さな袋で求めます。起こりうる場合をすべて枝にして、確率を書きましょう。
learn-bag-branch = 次を引く
learn-bag-tree-first = 最初にミルクを引く確率は{ $chance }で、その場合、最後は必ずダークです。ダークを引けば、1個ずつ残ります。
learn-bag-tree-second = ダークを引けば食べるので、最後はミルクです。ミルクを引けば戻して、今度はミルクの番です。
learn-bag-tree-loop = ミルクを引けば、最後はダークです。ダークを引けば戻します。おや、さっきと同じ状態。**ループ**です！
learn-tree-match =
    { $kind ->
        [milk] ミルクの番
        [dark] ダークの番
       *[nothing] スタート
    }
learn-tree-eaten = 食べる
learn-tree-back = 戻す
learn-tree-ends =
    { $kind ->
        [milk] 最後はミルク
       *[dark] 最後はダーク
    }
learn-tree-in-the-end = 最終的に
learn-tree-name = 小さな袋からの引き方を表す樹形図です。
learn-tree-fork = ミルク{ $milk }個、ダーク{ $dark }個の「{ $state }」からは、確率{ $chance }で「{ $ending }」になります。そうでなければ「{ $next }」に進みます。

learn-bag-loop-title = ループ
learn-bag-loop = { $count }袋でループをたどりましょう。金色の袋は最後がミルク。ループする袋はやり直すだけです。全部終わると、最後がミルクの割合は？
learn-bag-loop-low = ループする袋を忘れています。その中にも、最後がミルクの袋があります。
learn-bag-loop-high = ループする袋を全部ミルクに数えています。最後がダークの袋もありますよ。
learn-bag-loop-done = 毎回、最後がミルクの袋はダークの{ $times }倍です。何度ループしても同じなので、ミルクの割合は **{ $chance }** です。
learn-fates-start = ダークの番の袋が{ $count }袋
learn-fates-dark = { $count }袋はダークを食べる：{ $milk }袋は最後がミルク
learn-fates-milk = 1袋はミルクを食べる：最後はダーク
learn-fates-loop = { $count }袋は2回戻して、やり直し

learn-bag-product-title = 小さな袋の答え
learn-bag-product = スタートに戻ります。全体の{ $reach }の袋が「ダークの番」に進み、そのうち{ $then }は最後がミルクです。これは全体の何分のいくつ？
learn-bag-product-wrong = { $reach }の{ $then }を求めます。分子どうし、分母どうしをかけましょう。
learn-bag-product-high = 最初にミルクを引いた袋を忘れています。その袋はここまで来ません。
learn-bag-product-done = { $reach } × { $then } = **{ $all }**、つまり{ $chance }で、半分には届きません。連続のおかげで残りやすいミルクも、最初に引けばなくなるからです。
learn-table-title = 袋の表
learn-table-name = 袋ごとの、最後がミルクになる確率
learn-table-edges = 大きい袋の樹形図は巨大ですが、食べた先は小さい袋ばかりです。そこで、最後がミルクになる確率を袋ごとに表にします。ミルク1個、ダーク0個なら？
learn-table-edges-wrong = ミルクしかないので、最後は必ずミルクです。必ず起きることの確率は1です。
learn-table-edges-done = ミルクだけなら確率は**1**、ダークだけなら**0**です。これで表の2辺がうまりました。
learn-table-even-title = 1個ずつ
learn-table-even = 両方が残っていると、どちらの番かで確率が変わります。樹形図のループにあった袋です。ミルク1個、ダーク1個で**ダーク**の番。最後がミルクの確率は？
learn-table-even-wrong = ダークの番なら、ダークが先に食べられやすくなります。ループでは、最後がミルクになるほうが2倍多かったですね。
learn-table-even-done = ミルクの番なら逆で、{ $milk }です。マスには両方を小さく書きます。大きい数{ $fresh }は、まだ何も引いていない袋の確率です。
learn-table-neighbours-title = となりの2マスから
learn-table-neighbours = また小さな袋です。最初にミルク（確率{ $milk }）なら**左**の袋になり、その値は{ $left }。ダーク（{ $dark }）なら**下**の袋でダークの番になり、値は{ $below }。合計は？
learn-table-sum = { $sum } = **{ $chance }**。
learn-table-sum-wrong = 引く確率に、その先の輪のついた数をかけて、足します。{ $sum }です。
learn-table-neighbours-done = となりの2マスだけで、樹形図と同じ答えになりました。
learn-table-new-title = 新しい袋
learn-table-new = 今度はミルク2個、ダーク1個。樹形図は使いません。最初にミルク（確率{ $milk }）なら左へ進み、ミルクの番です。ダーク（{ $dark }）なら下へ進みます。輪のついた2つの数を使いましょう。
learn-table-new-done = 樹形図なしで解けました。どのマスも同じように求められます。
learn-table-loop-title = 小さい数
learn-table-loop = また小さな袋ですが、今度は**ダークの番**です。金色の袋は最後がミルク。1個ずつ残ると3袋中2袋がそうでしたね。{ $count }袋が全部終わると、最後がミルクの割合は？
learn-table-loop-wrong = ループする袋はやり直すだけです。ループしない{ $out }袋のうち、金色の袋を数えましょう。
learn-table-loop-done = ループを出た{ $out }個のうち{ $milk }個は最後がミルクで、残りの{ $back }個はやり直すだけです。小さい数はすべてこう求めます。
learn-table-next-cell = 次のマス
learn-table-fill = 残りをうめる
learn-table-worked = ミルク{ $milk }個、ダーク{ $dark }個：{ $sum } ≈ **{ $chance }**。
learn-table-reached = これが最初の袋の答えです。四捨五入していますが、運は関係ありません。
learn-table-map-title = 色で見る表
learn-table-map = 同じ表の大きい数を色にしました。明るいほど最後がミルクになりやすい袋です。左の2列は、輪のところまでうめましたね。マスをタップすると値が読めます。
learn-table-carry-on = { $count }まで続ける
learn-table-map-done = これが**パズルのページのマップ**です。{ $count }通りの袋を、それぞれとなりの2マスから求めました。どれも40%から60%の間です。

learn-bag-exact-title = 正確な答え
learn-bag-exact = さっきの表を%にしました。小さい数も、同じ2マスからループを解いて求めます。ミルク{ $milk }個、ダーク{ $dark }個まで続けましょう。
learn-bag-check-title = 実験と合う？
learn-bag-check = 表には運がまったく入っていません。この点は運だけの結果で、1つが実際に食べた100袋です。2つは合うでしょうか？
learn-bag-mark-exact = 表の答えを示す
learn-bag-exact-done = 確率は **{ $chance }**、100袋中およそ{ $count }袋です。
learn-bag-guess-low = 予想は{ $guess }袋でした。ミルクは意外と残ります！
learn-bag-guess-high = 予想は{ $guess }袋でした。ミルクは健闘しますが、そこまでではありません。
learn-bag-guess-close = 予想は{ $guess }袋でした。とても近いですね！

learn-bag-twist-title = ルールを変えると
learn-bag-twist = もとのパズル（コラム「Riddler」）は、ルールが1つ違います。チョコを戻した次は、どちらの種類でも食べるのです。答えは変わるでしょうか？
learn-bag-twist-done = 少し変わります！これまでのルールでは約{ $matching }。Riddlerのルールでは、2種類あるどんな袋でも**ちょうど{ $restart }**です。理由はパズルのページにあります。

learn-bag-end = 戻すルールは少ないほうを守るので、どんなに少なくても半分近くの確率で最後に残ります。パズルのページでは、袋の中身を自由に変えられます。
