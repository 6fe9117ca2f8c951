learn-gasket-counts-title = 板チョコは3つの数
learn-gasket-counts = 2人が交代で、線（**溝**）に沿ってチョコを割ります。赤いかけらだけを渡されたら負けです。形を表す3つの本数をタップしましょう。

learn-gasket-dots-title = 形を点にする
learn-gasket-dots = **負けの形**では、相手がミスしない限り、割る番の人が負けます。下の図は、溝が片側{ $side }本までの負けの形です。タップして点にしましょう。
learn-gasket-dot =
    { $side ->
        [left] 左側が長いので、点は左へ。y = { $y }なので、1段下がります。
        [right] 右側が長いので、点は右へ。y = { $y }なので、1段下がります。
       *[neither] 左右が同じでy = { $y }なので、点は一番上の真ん中です。
    }
learn-gasket-dots-done = 2つが重なるので、{ $bars }通りの形で点は{ $dots }個です。
learn-gasket-bar = x = { $x }、y = { $y }、z = { $z }の負けの形
learn-gasket-grid = 点が{ $count }個ある方眼
learn-gasket-left = 左が長い
learn-gasket-equal = 同じ
learn-gasket-right = 右が長い

learn-gasket-guess = もっと大きな負けの形も、同じように何百個も点にします。どんな図形ができるでしょう？
learn-shape =
    { $shape ->
        [solid] 穴のない三角形
        [outline] ふちだけの三角形
        [holes] 穴だらけの三角形
       *[scatter] 規則なし
    }
learn-shape-noted = 予想は**{ $shape }**ですね。確かめましょう。

learn-gasket-double-title = 2倍にする
learn-gasket-double = 溝が片側{ $side }本までの負けの形は、この{ $dots }個の点になります。本数を2倍にすると？
learn-gasket-double-it = 2倍にする
learn-gasket-doubled = { $side }本まで：**点は{ $dots }個**。
learn-gasket-copies = もとの図は残り、コピーが2つ出てきます。
learn-gasket-copies-again = また同じ図が3つ。間には穴があきます。
learn-gasket-named =
    { $guess ->
        [holes] 穴が増え続けるこの図形が、**シェルピンスキーのギャスケット**です。予想的中！
        [none] 穴が増え続けるこの図形が、**シェルピンスキーのギャスケット**です。
       *[other] 穴が増え続けるこの図形が、**シェルピンスキーのギャスケット**です。予想外でしたね！
    }
learn-gasket-picture = 三角形に並んだ{ $count }個の点

learn-gasket-cloud-title = 点の雲
learn-gasket-cloud = 今度はx、y、zを空間の3方向にとります。負けの形が別々の点になり、雲ができます。ある角度から見ると、さっきの図になります。
learn-gasket-cloud-name = 溝が片側{ $side }本までの負けの形
learn-gasket-cloud-hint = ドラッグで回転します。
learn-gasket-turn = その角度に回す
learn-gasket-cloud-done = この角度では、前と同じく、どちら側が長いかがz − xでわかります。点が重なり、{ $bars }通りの形が{ $dots }か所に見えます。

learn-gasket-pascal-title = パスカルの三角形
learn-gasket-pascal = チョコとは別の話をしましょう。**パスカルの三角形**では、どの数もすぐ上の2つの数の和です。空いている所の数は？
learn-gasket-pascal-wrong = すぐ上の数は{ $left }と{ $right }です。足しましょう。
learn-gasket-pascal-done = { $left } + { $right } = { $sum }です。どの段も上の段から作られ、どこまでも続きます。
learn-pascal-name = パスカルの三角形の最初の{ $count }段です。
learn-pascal-row = { $number }段目：{ $entries }。
learn-pascal-gap = 空欄

learn-gasket-odd-title = 奇数
learn-gasket-odd = パスカルの三角形には奇数と偶数があります。奇数はどこでしょう？
learn-gasket-mark-odd = 奇数に色をぬる
learn-gasket-odd-marked = 奇数は{ $count }個で、間に穴があります。見覚えはありませんか？
learn-gasket-lay-over = さっきの点を重ねる
learn-gasket-odd-done = 輪は、負けの形の{ $count }個の点です。**どの点も奇数に重なり**、重ならない奇数もありません。

learn-gasket-end = 負けの形もパスカルの三角形の奇数も、大きさを2倍にすると同じ図が3つになります。パズルのページでは、もっと大きな雲を回し、点をタップしてその形で遊べます。
