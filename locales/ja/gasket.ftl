gasket-lede = 点の一つひとつが、割る番の人が負ける板チョコの形です。

gasket-plot = 負けの形
gasket-plot-title = 大きさ{ $n }までの、負けの形すべて
gasket-title-copies-flat = 平らに見ると、1つが別の1つに隠れる
gasket-title-copies = 大きさが2倍なら、コピーが4つ
gasket-title-of-family = 大きさ{ $n }までの負けの形（k = { $k }）
gasket-hint = ドラッグで回転、点をタップで表示。
gasket-near = 手前
gasket-far = 奥
gasket-dots = 負けの形
gasket-game = あなたの対戦
gasket-path-start = 最初 { $bar }
gasket-spot = { $bar }は手番の人の負け
gasket-summary-cloud = k = { $k }で、xとzが{ $n }以下の負けの形{ $count }通りを、立体で表しています。yは下向きです。
gasket-summary-flat = k = { $k }で、xとzが{ $n }以下の負けの形{ $count }通りを、平面で表しています。横はz − x、yは下向きです。
gasket-summary-copies = 苦いかけらだけの形を除くと、大きさ{ $half }の点の集まりのコピー4つでできています。平らに見ると1つが別の1つの後ろに重なり、3つに見えます。
gasket-summary-game = その中を、{ $bar }から始まる{ $cuts }手の対戦の道すじが通っています。
gasket-turn = ギャスケットの向きへ
gasket-back = 点の雲に戻す
gasket-labels = 目盛り
gasket-double = 2倍にする
gasket-double-note = 「2倍にする」は、kが1で、nが1、2、4、8…のときに使えます。

gasket-example = 板チョコの形は、溝の本数を表す3つの数で決まります。これは **{ $bar }** です。片側を割ると、相手に反対側を割られます。
gasket-picked = **{ $bar }** は、割る番の人の負けです。
gasket-picked-tile = **{ $bar }** は苦いかけらだけです。渡された人の負けです。
gasket-picked-large = **{ $bar }** は、割る番の人の負けです。大きすぎて、表示も対戦もできません（xとzは{ $limit }まで）。
gasket-play = この形で遊ぶ
gasket-put-down = 選択をやめる

gasket-n = サイズ n
gasket-k = 係数 k
gasket-fields-note = nは、左右それぞれの溝の本数の上限です。kが大きいほど、低い板チョコに限られます。
gasket-count = 負けの形
gasket-out-of = xとzが{ $n }以下の全{ $count }通りのうち
gasket-path-note = 線はあなたの対戦の道すじです。線上の塗りつぶした点は負けの形、中ぬきの点は勝ちの形です。
gasket-no-path = 「板チョコ」のページで対戦すると、その道すじが点の雲の中に表示されます。
gasket-path-hidden = 「板チョコ」のページの対戦は、今は表示していません。
gasket-show-path = 道すじを表示
gasket-hide-path = 道すじを隠す
gasket-camera = ボタンで回転・拡大
gasket-zoom-in = 拡大
gasket-zoom-out = 縮小
gasket-turn-left = 左に回す
gasket-turn-right = 右に回す
gasket-reset = 視点を戻す

gasket-question = ちょうどよい角度から見ると、この点の雲はどんな図形になるでしょう？
gasket-shape-solid = 穴のない三角形
gasket-shape-holes = 穴だらけの三角形
gasket-shape-chequers = 市松模様
gasket-shape-scatter = 規則なし
gasket-answer = k = { $k }では**穴だらけの三角形**になり、穴もすべて三角形です。これがシェルピンスキーのギャスケットです。
gasket-answer-even = k = { $k }の模様は、**法則がまだ知られていません**。k = 1なら穴だらけの三角形、シェルピンスキーのギャスケットになります。

gasket-why = なぜギャスケットになるの？
gasket-why-copies = サイズnを2倍にすると、平面の図には、もとの図の**コピーが3つ**現れます。上に1つ、下に2つです。これを何度もくり返してできる図形が、*シェルピンスキーのギャスケット*です。
gasket-stage = n = { $n }で{ $count }か所
gasket-why-columns =
    理由を考えましょう。k = 1のとき、x−1とz−1を1、2、4…のブロックに分けます。yが、片方にしかないブロックをちょうど集めた数なら、負けの形です。平面の図に表れるのは、高さyと、左右のかたよりz − xだけです。

    ここで、もう一段大きいブロックを使えるようにします。左右の両方に足すか、どちらにも足さなければ、点は動きません。片側だけに足すとyにも足すことになり、点はその分だけ下がって、同じだけ左か右に動きます。こうしてコピーが3つできます。
gasket-why-counts = n = { $n }のとき、苦いかけらだけの形を除く{ $points }通りが、わずか{ $spots }か所に重なります。これは、パスカルの三角形の最初の{ $n }段にある奇数の位置です。nを2倍にするたびに形の数は4倍になりますが、場所の数は3倍にしかなりません。
gasket-why-odd = k = { $k }でも、ブロックは同じようにペアになります。ただしyは(x + z) ÷ { $k }以下なので、残る点が減り、図形は小さくなります。
gasket-why-even = この説明が使えるのは、kが奇数のときだけです。k = { $k }の法則は知られていないため、この点はすべての手順を調べて求めています。
