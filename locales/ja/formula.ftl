accepts-formula = { $key }の値は使えませんでした。
accepts-slice = { $key }には、x3、y0、z12のように文字と数を指定します。
error-no-such-slice = この表では、{ $axis }は{ $limit }までです。

formula-at = { $place }文字目の「{ $part }」：{ $advice }
formula-too-long = 式は{ $limit }文字までです。
formula-too-deep = かっこは{ $limit }重までです。
formula-huge-number = この数は64ビットに収まりません。
formula-unknown-sign = この記号は使えません。丸かっこ、floor( )や、and、or、modなどの語を使ってください。
formula-unknown-name = この名前は使えません。形状にはxとz、仮説にはさらにy、G、P、Nが使えます。定数は数字で書いてください。
formula-caret = 累乗ともXORとも読めます。累乗なら{ $power }、XORならxorと書いてください。
formula-root = 平方根は正確に計算できません。整数に切り捨てるisqrt(x)を使ってください。
formula-logarithm = 対数は正確に計算できません。整数に切り捨てるilog2(x)を使ってください。
formula-unclear-product = 2通りに読めます。(1/2)xや1/(2x)のように、かっこをつけてください。
formula-missing-operator = 数の前に演算記号が必要です。+か{ $times }、累乗なら{ $power }を書いてください。
formula-mixed-bits = 人によって計算の順序が違う書き方です。(x-1) xor yのように、かっこをつけてください。
formula-size = サイズnは変数ではないので、数字で書いてください。大文字のNは、勝ちの形であることを表します。
formula-not-in-shape = 形状には、(x+z)/3のように、yの上限だけをxとzの式で書きます。
formula-needs-statement = 真か偽かが決まる式が必要ですが、これは数です。x xor y = 0のように比べてください。
formula-needs-number = 数が必要ですが、これは真か偽かを表す式です。条件どうしはand、or、implies、iffでつないでください。
formula-missing-operand = ここに数か名前が必要です。
formula-unclosed = このかっこが閉じていません。
formula-stray = ここには書けません。かっこを確かめてください。条件はandでつなぎ、小数点はピリオドで書きます。
formula-arguments = 関数はfloor(x/2)のように、かっこをつけて書きます。複数の数をとるのはminとmaxだけで、どちらも数が2つ必要です。
formula-own-value = { $name }はこの形そのものの値で、関数ではありません。{ $name }だけを書き、調べる形は条件で選んでください。
formula-bare-modulus = このmodは直前の数だけを割ります。{ $remainders }か{ $congruence }と書いてください。
formula-unclear-remainder = このmodは直前の数だけを割ります。(x+1) mod 2のように、かっこをつけてください。
formula-congruence = 合同式は、x ≡ z (mod 2)のように、≡か=でつなぎ、最後に法を書きます。
formula-unfinished-if = if x > z then x else zのように、3つの部分をすべて書いてください。
formula-prime-outside-move = ダッシュは「好きなゲーム」の手の中でだけ使えます。
formula-not-in-move = 手は勝敗によって決められません。使えるのはx、y、zと、それにダッシュを付けたものです。
formula-no-prime = この手はどの山も変えません。x' = x-1のように、山がどうなるかを書いてください。
formula-too-many-moves = 手は{ $limit }個までです。orでまとめてください。
formula-accepts-targets = { $key }には、3,1,0;2,1,0のように、それぞれの手の後の形を書きます。
formula-no-such-move = { $number }手目は打てません。{ $from }から{ $to }への手はありません。
formula-no-target = { $number }手目が3つの整数になっていません。
formula-shape-and-game = リンクに書けるのはshapeかgameの一方だけですが、両方あります。

fault-divides-by-zero = 0で割っています（最初は{ $place }）。
fault-bits-of-fraction = 分数にビット演算をしています（最初は{ $place }）。floor( )で切り捨てるか、//で割ってください。
fault-too-large = 64ビットに収まりません（最初は{ $place }）。
fault-bad-exponent = 指数は0以上の整数に限りますが、{ $place }ではそうなっていません。
fault-negative = isqrtかilog2に負の数が入っています（最初は{ $place }）。
fault-no-grundy-value = 逆形にはグランディ数Gがありません。PかNを使ってください。

shape-negative = 形状は負にできませんが、この式は{ $column }で0より小さくなります。
shape-falls = 形状は途中で減ってはいけませんが、この式は{ $from }から{ $to }にかけて減ります。
shape-too-large = 表に入るのは高さ{ $height }まで、{ $bars }通りまでです。この形状では、nは最大{ $fits }です。
shape-too-tall = 表に入るのは高さ{ $height }までですが、この形状はどのnでもそれを超えます。
unplayable-too-large = { $bar }は大きすぎて遊べません。xとzは{ $side }まで、yは{ $height }までです。
unplayable-too-tall = この形状に{ $bar }はありません。そのxとzでは、yは{ $limit }までです。
unplayable-total = { $bar }は大きすぎて遊べません。このゲームの合計は{ $limit }までです。
unplayable-no-such-heap = このゲームに{ $bar }という形はありません。手に出てこない山は0です。
