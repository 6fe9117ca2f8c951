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
learn-gasket-dots-done = 溝が1本多いごとに、点は横へ1つ動きます。2つは同じ場所なので、{ $bars }通りの形で点は{ $dots }個です。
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
learn-gasket-why-title = なぜ3つ？
learn-gasket-blocks = 負けの形の中を見ます。灰色の溝を割ると、相手に残りを全部取られます。だからそれ以外を数えます。これが**安全な本数**、x−1、y、z−1です。各行をタップして分けましょう。
learn-gasket-blocks-done = どんな数も、1、2、4、8…の**ブロック**に、同じ大きさを2度使わずに分けられます。
learn-gasket-pair = 同じ大きさのブロック2個は**ペア**にできます。2個を順にタップしましょう。この負けの形に、余るブロックはある？
learn-new-block-title = 大きいブロック
learn-new-block = 輪がその形の点です。大きさを2倍にすると、新しいブロック**{ $size }**が使えます。タップして行に足し、すべてペアのままになる方法を全部見つけましょう。
learn-new-block-one = { $size }が1個ではペアになりません。負けの形ではないので、点はありません。ほかの行にも{ $size }を足しましょう。
learn-new-block-three = { $size }が3個だと1個余るので、点はありません。どれかをタップして外しましょう。
learn-new-block-moved =
    { $way ->
        [left] **左と横**：点は{ $size }段下がり、左が長くなるので左へ動きます。どの点も同じように動けるので、コピーができます。
        [right] **右と横**：点は{ $size }段下がり、右が長くなるので右へ動きます。どの点も同じように動けるので、コピーができます。
        [behind] **左と右**：左右が同じだけ伸び、yは同じなので、点は動きません。このコピーは最初の図の真後ろに隠れます。
       *[none] **足さない**：もとの図の、もとの形のままです。
    }
learn-new-block-more = あと{ $count }通り。
learn-new-block-all = これで全部です。
learn-new-block-label =
    { $way ->
        [left] 左と横
        [right] 右と横
        [behind] 左と右
       *[none] 足さない
    }
learn-new-block-picture = 点の小さな三角形のコピーは、今{ $count }つです。
learn-gasket-four-title = コピーを数える
learn-gasket-four = 新しいブロックは、3行のうち2行に足すか、どこにも足さないかです。どの選び方でも、もとの負けの形がすべてコピーされます。もとの図も入れて、コピーはいくつ？
learn-gasket-four-two = 下がるコピーは2つです。でも、もとの図も残り、さらにもう1つあります。ラベルを数えましょう。
learn-gasket-four-three = 見えているのは3つです。もう1つ隠れています。
learn-gasket-four-done = コピーは**4つ**ですが、1つは最初の図の後ろに隠れるので、見えるのは**3つ**です。真ん中には何も来ません。次のブロック8でも同じことが起きます。
learn-gasket-picture = 三角形に並んだ{ $count }個の点

learn-gasket-cloud-title = 点の雲
learn-gasket-cloud = 隠れたコピーを見るために、x、y、zを空間の3方向にとります。負けの形が別々の点になり、雲ができます。ある角度から見ると、さっきの図になります。
learn-gasket-cloud-name = 溝が片側{ $side }本までの負けの形
learn-gasket-cloud-hint = ドラッグで回転します。
learn-gasket-turn = その角度に回す
learn-gasket-cloud-done = 2倍にするたびに、雲は4倍、図は3倍になります。だから**{ $bars }**通り（4×4×4×4×4）の形が、**{ $dots }**か所（3×3×3×3×3）に見えます。

learn-gasket-pascal-title = おまけ：パスカルの三角形
learn-gasket-pascal = チョコとは別の話をしましょう。**パスカルの三角形**では、どの数もすぐ上の2つの数の和です。空いている所の数は？
learn-gasket-pascal-wrong = すぐ上の数は{ $left }と{ $right }です。足しましょう。
learn-gasket-pascal-done = { $left } + { $right } = { $sum }です。どの段も上の段から作られ、どこまでも続きます。
learn-pascal-name = パスカルの三角形の最初の{ $count }段です。
learn-pascal-row = { $number }段目：{ $entries }。
learn-pascal-gap = 空欄

learn-gasket-odd-title = おまけ：奇数
learn-gasket-odd = パスカルの三角形には奇数と偶数があります。奇数はどこでしょう？
learn-gasket-mark-odd = 奇数に色をぬる
learn-gasket-odd-marked = 奇数は{ $count }個で、間に穴があります。見覚えはありませんか？
learn-gasket-lay-over = さっきの点を重ねる
learn-gasket-odd-done = **{ $count }個の点が、すべて奇数に重なります。** パスカルの奇数も3倍になります。奇数が両端だけの段から、上の部分のコピーが2つ始まるからです。

learn-gasket-end = 負けの形のブロックはすべてペアです。だから大きいブロックは2行に足すか、足さないか。コピーは4つで、1つは隠れます。パズルのページでは、もっと大きな雲を回せます。
