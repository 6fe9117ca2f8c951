lab-lede = ゲームと、負けの形Pやグランディ値Gについての仮説を入力します。試してから、証明しましょう。
lab-to-gallery = 例を見る

lab-formulas = ゲームと仮説
lab-kind = ゲームの種類
lab-kind-bar = 板チョコ
lab-kind-heaps = 好きなゲーム
lab-moves = 手
lab-options-from = { $from }から進める形：{ $options }。
lab-no-options = { $from }から打てる手はありません。
lab-and-more = { $first }、ほか{ $count }通り
lab-not-looked-for = オートマトンで読めない手があるため、合計が増える手は探していません。そのような手は表に含まれません。
lab-raises-total = 合計が増える手は使えません。このゲームには{ $from }から{ $to }への手があります。
lab-circle = ゲームは必ず終わらなければなりません。このゲームは{ $circle }と永遠に続きます。
lab-no-table = このゲームの表は作れません。
lab-shape = 形状
lab-claim = 仮説
lab-claim-placeholder = 例：G = x xor y xor z
lab-where = 条件
lab-where-placeholder = 省略可。例：x = 0
lab-cubes = この形状の板チョコ{ $bar }を立方体で表した図
lab-still-in-force = 直前の正しい式を使っています。
lab-scope =
    { $play ->
        [misere] { $size } ≤ { $n }、逆形
        [pass] { $size } ≤ { $n }、パス1回
       *[normal] { $size } ≤ { $n }、正規形
    }
lab-signs = 記号の入力
lab-sign-xor = 排他的論理和
lab-sign-iff = 同値
lab-sign-implies = ならば
lab-sign-unequal = 等しくない
lab-sign-at-most = 以下
lab-sign-at-least = 以上
lab-sign-squared = 2乗
lab-sign-floor = 切り捨て

lab-verdict = 判定
lab-holds = 調べた範囲では成り立ちます
lab-fails = 成り立ちません（最初の反例は{ $bar }）
lab-empty = 調べる形がありません
lab-searched = 小さい形での探索
lab-no-claim = 仮説がありません
lab-subject = `{ $shape }`での仮説`{ $claim }`の結果です。
lab-subject-where = `{ $shape }`、条件`{ $condition }`での仮説`{ $claim }`の結果です。
lab-subject-earlier = **受け付けられなかった式の結果ではありません**。
lab-checked = 調べた数
lab-failures = 反例の数
lab-counterexamples = 最初のほうの反例
lab-no-proof = **探索は証明ではありません。** 調べたのは大きさ{ $n }までです。
lab-empty-remark = 大きさ{ $n }までの形には、「条件」にあてはまるものがありません。
lab-no-claim-remark = マップから規則を探して、仮説として入力しましょう。
lab-wins-by = { $bar }は勝ちの形（N）です。**{ $cut }**で割ると、負けの形{ $left }が残ります。
lab-wins-by-move = { $bar }は勝ちの形（N）です。負けの形 **{ $left }** に進めます。
lab-wins-by-pass = { $bar }は勝ちの形（N）です。**パス**すれば、もうパスできない負けの形になります。
lab-wins-as-it-stands = { $bar }は勝ちの形（N）です。最後の手を打った相手の負けだからです。
lab-has-no-win =
    { $count ->
        [0] { $bar }は負けの形（P）です。打てる手がありません。
       *[other] { $bar }は負けの形（P）です。**手は{ $count }通りありますが、勝てる手はありません**。
    }
lab-has-grundy = G = { $value }です。

lab-question = この仮説は、すべての形で成り立つでしょうか？
lab-question-open = このゲームでは、どれが負けの形でしょう？まず考えてから見てみましょう。
lab-guess-holds = 成り立つ
lab-guess-fails = 成り立たない
lab-guess-right-so-far = 調べた範囲では正解です。
lab-guess-open = 探索では反例が見つからないので、証明しないとわかりません。
lab-guess-answer = 仮説は「{ $claim }」でした。{ $verdict }。
lab-guess-shown = 結果は下のとおりです。

lab-map = 表の断面
lab-map-hint = マスをタップすると、その形を選べます。
lab-map-title = { $what }：{ $game }
lab-map-at = { $what }（{ $plane }）
lab-map-grundy = グランディ数
lab-map-outcome = 勝敗
lab-map-claim = 仮説
lab-map-losing = 負け（P）
lab-map-winning = 勝ち（N）
lab-map-holds = 成立
lab-map-fails = 不成立
lab-map-untested = 対象外
lab-map-claim-fails = 反例
lab-map-summary = 形は{ $count }通りで、負けの形は{ $losing }通りです。
lab-map-summary-slice = { $plane }の断面です。{ $counts }
lab-map-summary-failing = { $counts }仮説の反例は{ $failing }個です。
lab-map-summary-picked = { $picked }。{ $whole }
lab-map-spot =
    { $outcome ->
        [P] { $bar }：負け（P）
       *[N] { $bar }：勝ち（N）
    }
lab-map-spot-colour = 色の値 { $value }
lab-slice = 断面
lab-wrap = 1行の数
lab-go-on = 続ける
lab-slice-axis = 断面で固定する変数
lab-colour = 色
lab-colour-placeholder = 式の例：G - (x xor y xor z)
lab-save-latex = LaTeXで保存
lab-latex-limit = LaTeXで保存できるのは、{ $columns }列、{ $rows }行までです。

lab-table = 表
lab-play = ルール
lab-play-normal = 正規形
lab-play-misere = 逆形
lab-play-pass = パス1回
lab-play-note =
    { $play ->
        [misere] 最後の手を打った人の負けです。
        [pass] 最後の手を打った人の勝ちです。2人合わせて1回だけパスできます。
       *[normal] 最後の手を打った人の勝ちです。
    }
lab-bars = 形の数
lab-p-count = 負け（P）
lab-max-grundy = Gの最大値
lab-save-table = 全体をCSVで保存
lab-table-limit = CSVで保存できるのは{ $limit }通りまでです。
lab-suggest = 式を提案
lab-suggestion =
    { $count ->
        [0] (x+a) ⊕ (y+b) ⊕ (z+c) = d（定数は{ $reach }まで）で最もよく合う式：**{ $claim }**。例外はありません。
       *[other] (x+a) ⊕ (y+b) ⊕ (z+c) = d（定数は{ $reach }まで）で最もよく合う式：**{ $claim }**。例外は{ $count }個です。
    }
lab-no-suggestion = **合う公式はありません。** 定数が{ $reach }までの(x+a) ⊕ (y+b) ⊕ (z+c) = dは、最良のものでも外れが多すぎます。例外：{ $count }。負けの形：{ $losing }。
lab-exceptions = 最初のほうの例外
lab-adopt = すべての形で調べる

lab-picked = 形{ $bar }
lab-options = 打てる手と、そのあとの値です。塗りつぶしてあるのが勝てる手です。
lab-more-options = ほか{ $count }通り。
lab-options-name = 打てる手
lab-play-it = この形で遊ぶ
lab-cloud = 負けの形を立体で見る
lab-cloud-title = { $shape }の負けの形（n = { $n }）
lab-cloud-summary = { $shape }で、大きさ{ $n }までの負けの形です。yは下向きです。全部で{ $count }通りあります。
lab-flatten = 平面で見る

lab-game = 対戦
lab-game-rule = 割ると、赤い立方体から見て溝の向こう側がすべてなくなります。
lab-pass = パス
lab-passed =
    { $who ->
        [you] あなたがパスしました。もうパスはできません。
        [computer] コンピュータがパスしました。もうパスはできません。
        [sender] 送り主がパスしました。もうパスはできません。
        [one] プレイヤー1がパスしました。もうパスはできません。
       *[two] プレイヤー2がパスしました。もうパスはできません。
    }
lab-computer-passes = コンピュータがパスします…
lab-bitter-cube = それは**苦い立方体**です。どう割っても取れません。
lab-close-game = 対戦を閉じる
lab-moved =
    { $who ->
        [you] あなたが{ $position }に進めました。
        [computer] コンピュータが{ $position }に進めました。
        [sender] 送り主が{ $position }に進めました。
        [one] プレイヤー1が{ $position }に進めました。
       *[two] プレイヤー2が{ $position }に進めました。
    }
lab-computer-starts = コンピュータが先手です。
lab-pick-chocolate = チョコをタップすると、そこから後ろを取ります。スライダーでも選べます。
lab-heap = 山{ $name }
lab-heap-hidden = { $count }個は省略
lab-heaps-keys = 山です。数を変えてEnterを押すと手を打ちます。
lab-choose-move = 手を選んでください
lab-restart = 最初から
lab-move-to = { $position }に進める
lab-previous-move = 前の候補の手
lab-next-move = 次の候補の手
lab-winning-moves = 勝てる手
lab-start = 最初の形
lab-moves-so-far = これまでの手

lab-gallery = 例から始める
lab-gallery-fold = すべての例と出典
lab-gallery-heaps = 山のゲーム
lab-featured-xor = 規則のある板
lab-featured-trap = わなのある板
lab-featured-nim = ニム
lab-featured-take = 1・3・4個取り
lab-featured-wythoff = ワイソフのゲーム
lab-gallery-note = NS性の定義は「式の書き方」にあります。
lab-gallery-published = 発表済みで、ここでも証明できる
lab-gallery-proved = ここで証明できる
lab-gallery-outside = 発表済みだが、証明器の範囲外
lab-gallery-traps = 正しそうで、実はまちがい
lab-gallery-open = 未解決問題
lab-exhibit-k1 = 苦い板チョコx+z：x−1、y、z−1のXOR
lab-exhibit-k3 = (x+z)/3：XORが0なら、そのときに限り負け
lab-exhibit-k4 = (x+z)/4：XORが使えるのは小さい形だけ
lab-exhibit-k5 = (x+z)/5：苦い板チョコと同じ法則
lab-exhibit-k16 = (x+z)/16：XORは探索を通る。では証明できる？
lab-exhibit-odd-step = 奇数の階段チョコz/{ $k }：Gの公式
lab-exhibit-step-half = 階段チョコz/2はNS性をもち、GはXOR
lab-exhibit-step-powers = 2の累乗ごとに高くなる階段チョコもNS性をもつ
lab-exhibit-step-third = 階段チョコz/3はNS性をもたない
lab-exhibit-max = max(x//2, z//2)は両方向でNS性をもち、GはXOR
lab-exhibit-sum = x//2 + z//2はNS性をもたない
lab-exhibit-shift-3 = ずらした階段チョコ(z+3)/4では、ずらしたXORになる
lab-exhibit-shift-5 = (z+5)/4では、ずらしたXORにならない
lab-exhibit-diagonal = 階段z：対角線上のG
lab-exhibit-misere = 逆形でも、小さな4つの形を除けば(x+z)/3のXORの法則は成り立つ
lab-exhibit-pass = パスのある(z+1)/2
lab-exhibit-even = kが偶数のとき、(x+z)/kの負けの形は？
lab-exhibit-nim-pass = パスのある3山ニムの後手必勝の局面は？
lab-exhibit-nim = ニム：GはXOR
lab-exhibit-take = 1・3・4個取り：周期は7
lab-exhibit-wythoff = ワイソフのゲーム：2本の半直線。2進数のオートマトンはない
lab-exhibit-half = 半分まで取れる：2の累乗の直前がP
lab-exhibit-yama = 山ニム：Gは0か、小さい山に1を足した数
lab-exhibit-ryuo = 竜王ニム：3分の1どうしのXOR
lab-exhibit-delete = 削除ニム：両方の山が偶数ならP
lab-exhibit-chomp = 2行のチョンプ
lab-exhibit-two-slopes = 傾きが2つある板チョコ：GはXOR
lab-source-naito = Naitoほか、Visual Mathematics 11(3), 2009、定理3.1
lab-source-integers = Miyadera, Manabe, Singh、Integers 25 (2025), G3、定理{ $theorem }
lab-source-shifted = Miyaderaのグループによる、ずらした階段チョコの研究
lab-source-nakamura = Nakamuraほか、Visual Mathematics 15(1), 2013
lab-source-misere = Miyadera “The Relation between Normal Play Chocolate Games and Misere Play Chocolate Games…”
lab-source-pass = ゲームの出典はIntegers 16, G5で、公式もおそらくその著者らによります
lab-source-here = ここで反例が見つかります
lab-source-unseen = 発表された証明は見当たりません
lab-source-odd-steps = Nakamuraほか（2013）は未解決としています。Integers 15, G4の予想の1つかもしれません。すべての奇数kをまとめた証明はありません
lab-source-authors = チョコレートゲームの論文の著者らが未解決としている問題
lab-source-bouton = Bouton（1901）、SpragueとGrundy
lab-source-wythoff = Wythoff（1907）
lab-source-folklore = よく知られた例
lab-source-preprint = ゲームの出典はarXiv { $number }。仮説はここで計算したものです
lab-source-abuku = ゲームの出典はAbuku・Suetsugu。仮説はここで計算したものです

lab-reference-fold = 式の書き方
lab-reference =
    板チョコの形は、3つの数x、y、zで表します。**形状**は、xやzが増えても値が減らない、xとzの式です。yは、その値を切り捨てた整数以下です。1回割ると3つの数のどれかが減り、上限を超えるならyも一緒に減ります。

    「**好きなゲーム**」では、手を1行ずつ書きます。手とは、打つ前の山x、y、zと、打った後の山`x'`、`y'`、`z'`についての命題です。ダッシュ付きで書かなかった山は変わりません。合計が増える手は使えません。

    形ごとに真か偽かが決まる式が**仮説**です。**P**（手番の人の負け）、**N**（手番の人の勝ち）、**G**（グランディ数）も使えます。グランディ数は、1手で作れるどの形のグランディ数とも違う、0以上で最小の整数です。**条件**で、調べる形をしぼれます。

    | 先に計算する順 | 書き方 |
    | --- | --- |
    | 関数 | `floor( )`、`ceil( )`、`abs`、`min`、`max`、`isqrt`、`ilog2` |
    | 累乗 | `x**2` または `x²` |
    | 乗除 | `2x`、`*`、`/`、`//`（切り捨て）、`mod` |
    | 加減 | `+`、`-` |
    | ビット演算 | `xor` または `⊕`、`bitand`、`bitor`。別のビット演算や加減と並べるときは、かっこが必要です |
    | 比較 | `=`、`!=`、`<`、`<=`、`>`、`>=`。`0 < x < z` のように続けても書けます |
    | 合同式 | `x ≡ z (mod 2)`。`=` でも書けます。かっこのない `z mod 2` は余りです |
    | 論理 | `not`、`and`、`or`、`implies`、`iff` |
    | 場合分け | `G = if x > z then x else z` |

    計算に誤差はないので、`x/2+z/2` は `(x+z)/2` と同じです。論文から貼り付けた式も、たいていそのまま使えます。

    zだけの式で表される形状を*階段チョコ*といいます。1以上のどのiについても、⌊z/2ⁱ⌋が等しい列どうしで、高さを2ⁱ⁻¹で割って切り捨てた値も等しいとき、*NS性*をもつといいます。
