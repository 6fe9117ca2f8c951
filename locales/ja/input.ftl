accepts-whole = { $key }には、{ $least }から{ $most }までの整数を指定します。
accepts-rate = { $key }には、{ $least }から{ $most }までの数を、0.5、1/3、50%のように指定します。
accepts-percentage = 予想は、0%から100%までの確率を、25%や1/4のように入力します。
accepts-position = { $key }には、5,7,6のようにx,y,zを指定します。
accepts-cuts = { $key }には、ルールに合う手を、x3,y1のように並べて指定します。
accepts-words = { $key }には、{ $words }を指定します。
accepts-results = 結果は、3/10のように「最後がミルクの数/袋の数」で入力します。
accepts-grabs = { $key }には、ページが書き出した競争の選択だけを指定できます。
accepts-date = { $key }には、2027-03-01のように年から書いた日付か、todayを指定できます。
accepts-low-bars = { $key }に指定できるのは、y ≤ ⌊(x+z)/k⌋の形だけです。
accepts-narrow-bars = { $key }に指定できるのは、xとzが{ $limit }以下の形だけです。
quoted-label = 「{ $label }」

error-empty = 何も入力されていません。
error-unreadable = 「{ $text }」は読み取れません。
error-out-of-range = 「{ $text }」は範囲外です。
error-too-long = 「{ $text }」は{ $limit }文字を超えています。
error-exponent = 「{ $text }」は指数が±{ $limit }を超えています。
error-ambiguous-point = 「{ $text }」のピリオドは、桁区切りとも小数点とも読めます。
error-ambiguous-comma = 「{ $text }」のコンマは、桁区切りとも小数点とも読めます。
error-ambiguous-share = 「{ $text }」は1%ですか、それとも「必ず」ですか？1%か100%と書いてください。
error-not-whole = 「{ $text }」は整数ではありません。
error-divides-by-zero = 「{ $text }」は0で割っています。
error-not-three-counts = 「{ $text }」は3つの整数になっていません。
error-no-such-word = 「{ $text }」はどれにもあてはまりません。
error-too-tall = { $bar }では上限が{ $sum }で、y = { $y }はそれを超えています。
error-not-a-cut =
    { $legal ->
        [0] 「{ $text }」は手として読み取れません。
       *[other] { $legal }手目までは正しいのですが、次の「{ $text }」は手として読み取れません。
    }
error-no-such-groove =
    { $legal ->
        [0] { $bar }に溝{ $cut }はありません。
       *[other] { $legal }手目までは正しいのですが、そのあとの{ $bar }に溝{ $cut }はありません。
    }
error-no-pass = { $number }手目がパスになっていますが、そこではパスできません。
error-empty-bag = 空の袋には最後の1個がないので、ミルクとダークを両方0にはできません。

result-unreadable = 「{ $text }」は結果として読み取れません。
result-no-bags = 「{ $text }」には数が1つしかありません。最後がミルクの数と、袋の数の両方が必要です。
result-more-milk = 「{ $text }」は、最後がミルクの数が袋の数を超えています。最後がミルクの数を先に書いてください。
result-bags-out-of-range = 「{ $text }」は範囲外です。袋の数は1人あたり1～{ $limit }です。
result-date = 「{ $text }」は日付のようです。表計算ソフトは3/10を日付に変えてしまいます。列の書式を文字列にして入力し直すか、2列に分けてください。
result-decimal = 「{ $text }」は、小数とも2列の数とも読めます。スラッシュ（/）で区切ってください。
result-too-many-columns = 表は{ $limit }列までのため、何も追加しませんでした。結果の列だけをコピーしてください。
result-class-is-full = 「{ $text }」は追加できません。1クラスは{ $limit }人までです。
result-too-long = 一度に読み取れるのは{ $limit }文字までのため、何も追加しませんでした。
result-too-many-rows = 表は{ $limit }行までのため、何も追加しませんでした。
result-more-alike = ほかの{ $count }件も同様です。

link-refused = { $refusal }代わりに初期値を使います。
link-lowered = { $refusal }代わりに上限の値を使います。
link-repeated = { $key }の値は1つだけですが、リンクに複数あります。代わりに初期値を使います。
link-overruled = { $key }は、リンクの別の項目で決まるため、使いませんでした。
link-needs = { $key }には{ $other }が必要なため、使いませんでした。
link-moves-dropped = もとになる板チョコの指定が正しくないため、movesは使いませんでした。
link-grabs-cut-short = この競争に収まらないため、grabsの一部は使いませんでした。
link-results-dropped = リンクの結果のうち一部は使えなかったため、残りだけを読み込みました。
link-no-page = 「{ $page }」というページはありません。あるページは{ $routes }です。板チョコのページを表示します。
link-too-long = リンクは{ $limit }文字までです。このリンクは長すぎるため、読み込みませんでした。
link-misspelt = リンクの「{ $typed }」は無視しました。{ $real }のまちがいではありませんか？
link-answers-refused = { $refusal }予想するか「答えを見る」を押すまで、答えは表示しません。
link-answers-repeated = answersの値は1つだけですが、リンクに複数あります。予想するか「答えを見る」を押すまで、答えは表示しません。
link-answers-misspelt = リンクの「{ $typed }」はanswersのことのようです。予想するか「答えを見る」を押すまで、答えは表示しません。
