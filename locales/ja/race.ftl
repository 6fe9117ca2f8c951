race-lede = 中央の豆を取るか、相手から奪います。中央が空になったとき、多いのはどちら？

race-live = 見る・遊ぶ
race-arena = Aは{ $a }個、Bは{ $b }個、中央は{ $centre }個です。
race-arena-in-words = 豆は、あなたが{ $a }個、コンピュータが{ $b }個、中央が{ $centre }個です。
race-player =
    { $player ->
        [0] あなた
       *[1] コンピュータ
    }
race-lettered-player =
    { $player ->
        [0] あなた(A)
       *[1] コンピュータ(B)
    }
race-centre = 中央
race-aim-centre = 中央をねらう
race-aim-rival = Bの皿をねらう
race-aim-computer = コンピュータの皿をねらって奪う
race-aiming = ねらい中
race-tap-take = 取る
race-tap-steal = 奪う
race-said-centre = 中央をねらっています。
race-keys = ←と→で皿を選びます
race-bowls-name = 3つの皿
race-said-computer = コンピュータの皿をねらっています。
race-said-rival = Bの皿をねらっています。
race-resume = 再開
race-again = もう一度
race-play = 遊ぶ
race-play-instead = 自分で対戦する
race-dare = この豆つかみ競争で勝てる？
race-invitation =
    { $faster ->
        [a] Aのほうが速くつかみます。Aになって勝てる？
        [b] Bのほうが速くつかみます。Aになって勝てる？
       *[neither] 2人の速さは同じです。Aになって勝てる？
    }
race-step = コマ送り
race-speed = 再生速度
race-playback = 速く・遅く・1回ずつ
race-pace =
    { $pace ->
        [half] ½×
       *[whole] { $pace }×
    }
race-mode = 対戦相手を選ぶか、見る
race-mode-watch = 見る
race-time-scale = 見やすいように、競争の{ $time }を画面では1秒にしています。
race-habits = Aは毎秒{ $a }回つかみ、そのうち{ $p }は奪いにいきます。Bは毎秒{ $b }回で、奪う割合は{ $q }です。
race-outlook-steady = 皿をタップしてねらうと、箸が自動でつかみます。Bは{ $q }の割合で奪いにきます。
race-outlook-avenger = 皿をタップしてねらうと、箸が自動でつかみます。Bは奪われた分だけ奪い返します。
race-outlook-endless = この競争は終わりません。2人とも奪ってばかりで、中央から取らないからです。
race-outlook-long = 中央からほとんど取らないため、この競争は約{ $time }かかります。表示は{ $grabs }回つかんだところで止めます。
race-takes =
    { $who ->
        [you] あなたが中央から取りました。
       *[other] { $who }が中央から取りました。
    }
race-steals =
    { $who ->
        [you] あなたが1個奪いました。
       *[other] { $who }が1個奪いました。
    }
race-finds-nothing =
    { $who ->
        [you] あなたがねらった皿は空でした。
       *[other] { $who }がねらった皿は空でした。
    }
race-watched-result =
    { $verdict ->
        [a] { $more }対{ $fewer }でAの勝ちです（{ $time }）。
        [b] { $more }対{ $fewer }でBの勝ちです（{ $time }）。
       *[tie] { $more }個ずつで引き分けです（{ $time }）。
    }
race-played-result =
    { $verdict ->
        [a] { $more }対{ $fewer }であなたの勝ちです。
        [b] { $more }対{ $fewer }でコンピュータの勝ちです。
       *[tie] { $more }個ずつで引き分けです。
    }
race-as-played =
    { $verdict ->
        [a] 奪った割合は、あなたが{ $p }、Bが{ $q }でした。運がなければ勝ちです。
        [b] 奪った割合は、あなたが{ $p }、Bが{ $q }でした。運がなければ負けです。
        [tie] 奪った割合は、あなたが{ $p }、Bが{ $q }でした。運がなければ引き分けです。
       *[endless] 奪った割合は、あなたが{ $p }、Bが{ $q }でした。
    }
race-standoff = 決着がつかないので中止です。{ $grabs }回続けて、だれも中央から取りませんでした。
race-cut-short = 中央に{ $peas }個残して打ち切りました。中央から取る回数が少なすぎます。
race-cut-short-long = 中央に{ $peas }個残して打ち切りました。一定ペースなら約{ $time }かかります。

race-outlook-best = どちらがつかむかは運しだい。中央をタップして取るか、Bの皿をタップして奪います。
race-outlook-friend = どちらがつかむかは運しだい。中央をタップして取るか、相手の皿をタップして奪います。
race-start-over = 最初から
race-hints = ヒント
race-to-choose =
    { $who ->
        [you] あなたの番：取る？奪う？
       *[other] { $who }の番：取る？奪う？
    }
race-to-think = 次はBの番です。
race-pick-worth =
    { $aim ->
        [take] 取る { $worth }
       *[steal] 奪う { $worth }
    }
race-pick-centre = 中央：{ $label }
race-pick-rival = { $who }の皿：{ $label }
race-chance =
    { $who ->
        [you] あなたの勝率
       *[other] { $who }の勝率
    }
race-said-chance =
    { $who ->
        [you] あなたの勝率は{ $chance }です。
       *[other] { $who }の勝率は{ $chance }です。
    }
race-said-worths = 勝率は、取れば{ $take }、奪えば{ $steal }です。
race-offer-short = 豆が多いと、競争はかなり長くなります。{ $peas }個なら1分ほどです。
race-short = 豆{ $peas }個で競争
race-too-many = 最善手を計算できるのは豆{ $limit }個までで、この競争はそれを超えています。
race-offer-standoff = { $grabs }回続けて、だれも中央から取っていません。それが最善のこともあります。
race-call-standoff = 決着なしで終える
race-standoff-called = { $a }対{ $b }で、決着なしにしました。
race-best-result =
    { $verdict ->
        [a] { $more }対{ $fewer }で、最強の相手に勝ちました！
        [b] { $more }対{ $fewer }でコンピュータの勝ちです。
       *[tie] { $more }個ずつで、最強の相手と引き分けました。
    }
race-friend-result =
    { $verdict ->
        [a] { $more }対{ $fewer }でAの勝ちです。
        [b] { $more }対{ $fewer }でBの勝ちです。
       *[tie] { $more }個ずつで引き分けです。
    }

race-review =
    { $who ->
        [you] あなたの勝率が動いたわけ
       *[other] { $who }の勝率が動いたわけ
    }
race-ledger-start = 最初
race-ledger-luck = 運
race-ledger-choices =
    { $who ->
        [you] あなたの選択
       *[other] { $who }の選択
    }
race-ledger-end = 最後
race-points = { $amount }ポイント
race-no-slip =
    { $who ->
        [you] **あなたの選択はすべて最善でした**。あとは運です。
       *[other] **選択はすべて最善でした**。あとは運です。
    }
race-worst =
    { $who ->
        [you]
            { $aim ->
                [take] 一番のミスは、{ $number }回目に**{ $a }対{ $b }で中央から取ったこと**です。
               *[steal] 一番のミスは、{ $number }回目に**{ $a }対{ $b }で奪いにいったこと**です。
            }
       *[other]
            { $aim ->
                [take] 一番のミスは、{ $number }回目に{ $who }が**{ $a }対{ $b }で中央から取ったこと**です。
               *[steal] 一番のミスは、{ $number }回目に{ $who }が**{ $a }対{ $b }で奪いにいったこと**です。
            }
    }
race-worst-worths = 勝率は、取れば{ $take }、奪えば{ $steal }でした。
race-replay = そこからやり直す
race-slips = 損が大きかった選択
race-slips-note = 選ぶと、同じ運のままそこからやり直せます。
race-slip =
    { $who ->
        [you]
            { $aim ->
                [take] { $number }回目：あなたが取った
               *[steal] { $number }回目：あなたが奪った
            }
       *[other]
            { $aim ->
                [take] { $number }回目：{ $who }が取った
               *[steal] { $number }回目：{ $who }が奪った
            }
    }
race-slip-bowls = { $a }対{ $b }のとき
race-slip-cost = { $cost }の損

race-a = Aの速さ a
race-b = Bの速さ b
race-p = Aの奪う割合 p
race-q = Bの奪う割合 q
race-peas = 豆の数
race-numbers = 速さ・奪う割合・豆の数を決める
race-fields-note = 速さは、1秒間につかむ回数です。pとqは、そのうち奪いにいく割合です。
race-fields-note-chosen = 速い人ほど番が多く回るので、速さの差がハンデになります。勝率では、引き分けを0.5勝と数えます。

race-question = 2人がこのとおりに続けると、最後に豆が多いのはどちらでしょう？
race-habits-steady = Aは毎秒{ $a }回つかみ、ねらいはあなたが決めます。Bは毎秒{ $b }回で、奪う割合は{ $q }です。
race-habits-avenger = Aは毎秒{ $a }回つかみ、ねらいはあなたが決めます。Bは毎秒{ $b }回で、奪われた分を奪い返します。
race-habits-chosen = Aは毎秒{ $a }回、Bは毎秒{ $b }回つかみます。豆は{ $peas }個です。
race-question-aimed = あなたが最善のねらい方をして、運が関係しないとき、最後に豆が多いのはどちらでしょう？
race-question-chosen = 2人とも毎回最善の選び方をすると、勝ちやすいのはどちらでしょう？
race-answer-aimed =
    { $verdict ->
        [a] 最善のねらい方なら、運がなくても**Aの勝ち**です。
        [b] 最善のねらい方でも、運がなければ**Bの勝ち**です。
       *[tie] 最善のねらい方なら、運がなければ**引き分け**です。
    }
race-answer-chosen =
    { $verdict ->
        [a] 最善を尽くすと、**Aのほうが勝ちやすい**です。
        [b] 最善を尽くすと、**Bのほうが勝ちやすい**です。
       *[tie] 最善を尽くすと、**互角**です。
    }
race-guess =
    { $verdict ->
        [a] A
        [b] B
        [tie] 引き分け
       *[endless] 終わらない
    }
race-answer =
    { $verdict ->
        [a] 一定ペースなら、**Aの勝ち**です。
        [b] 一定ペースなら、**Bの勝ち**です。
        [tie] 一定ペースなら、**引き分け**です。
       *[endless] 一定ペースなら、**いつまでも終わりません**。
    }

race-map = pとqで見る勝敗マップ
race-map-hint = 点をドラッグするか、マップをタップしてください。
race-map-title = 運なしでの勝敗（Bの速さは{ $ratio }倍）
race-map-odds-title = Aの勝率（%、引き分けは0.5勝）：b/a = { $ratio }、豆{ $peas }個
race-axis-p = Aが奪う割合 p
race-axis-q = Bが奪う割合 q
race-legend-b-striped = B（しま模様）
race-legend-tie = 引き分け
race-legend-now = 今
race-map-played = 実際
race-map-updating = 更新中…
race-never-ends = 終わらない
race-map-summary =
    { $verdict ->
        [a] 一定ペースでは、p > { $ratio } × (1 + q) − 1の範囲でAが勝ちます。印の点もこの範囲です。
        [b] 一定ペースでは、p > { $ratio } × (1 + q) − 1の範囲でAが勝ちます。印の点ではBが勝ちます。
        [tie] 一定ペースでは、p > { $ratio } × (1 + q) − 1の範囲でAが勝ちます。印の点では引き分けです。
       *[endless] 一定ペースでは、p > { $ratio } × (1 + q) − 1の範囲でAが勝ちます。印の点では競争が終わりません。
    }
race-map-shading = 色の濃さは、{ $peas }個の豆を1個ずつつかむときの勝率です。
race-map-shading-stale = 色の濃さを更新しています。
race-map-spot =
    { $verdict ->
        [a] p = { $p }、q = { $q }：Aの勝ち
        [b] p = { $p }、q = { $q }：Bの勝ち
        [tie] p = { $p }、q = { $q }：引き分け
       *[endless] p = { $p }、q = { $q }：終わらない
    }
race-map-spot-odds = p = { $p }、q = { $q }：A { $a }、引き分け { $tie }、B { $b }
race-verdict =
    { $verdict ->
        [a] 一定ペースならAの勝ちです。
        [b] 一定ペースならBの勝ちです。
        [tie] 一定ペースなら引き分けです。
       *[endless] 競争は終わりません。
    }
race-odds = 運も考えた勝率を表示

race-answers = 結局どちらが勝つ？
race-answers-fold = それぞれの行の意味
race-steady-unit = 運なし：最後の個数
race-luck-unit = 勝つ割合
race-best-unit = 毎回選ぶ：勝率
race-more-charts = ほかのグラフ
race-regimes = どれだけ速ければ十分？
race-steady = 一定ペースなら
race-steady-answer =
    { $verdict ->
        [a] Aの勝ちです。
        [b] Bの勝ちです。
        [tie] 引き分けです。
       *[endless] 終わりません。
    }
race-steady-note = 2人とも速さと奪う割合を変えず、豆は水のように流れると考えます。運は関係しません。マップが表すのはこの答えです。
race-seconds = かかる時間
race-for-ever = 無限
race-threshold = Aが勝つpの境目
race-luck = 運も考えると
race-luck-note = 速さと奪う割合は同じですが、上の競争のように、豆を1個ずつランダムなタイミングでつかみます。豆が多いほど運の影響は小さくなり、1つ目の答えに近づきます。
race-best = 最善をつくすと
race-best-score-note = 豆を1個ずつつかみ、運もあるなかで、2人とも毎回最善を選びます。引き分けは0.5勝と数えます。
race-unsolved = 未計算

race-strategy = 2人の豆の数と最善手
race-strategy-title = { $who }の最善手（豆{ $peas }個）
race-strategy-whose = だれの最善手か
race-strategy-wins = { $who }の勝ち
race-axis-bowl = { $who }の皿の豆の数
race-legend-aim =
    { $aim ->
        [take] 取る
        [steal] 奪う
       *[either] どちらでも
    }
race-legend-finish = 終了
race-legend-path = この競争
race-strategy-summary = 2人の豆の数の組のうち、{ $who }が奪うべきなのは{ $steal }通り、{ $who }が取るべきなのは{ $take }通り、どちらでも同じなのは{ $either }通りです。
race-strategy-cut-down = 豆が多すぎて計算できないため、{ $limit }個の場合のマップを表示しています。
race-strategy-spot =
    { $aim ->
        [take] { $a }対{ $b }では{ $who }は取る：{ $take }（奪うと{ $steal }）
        [steal] { $a }対{ $b }では{ $who }は奪う：{ $steal }（取ると{ $take }）
       *[either] { $a }対{ $b }ではどちらでも{ $who }の勝率は{ $take }
    }
race-worth = 最善をつくしたときの遅いほうの勝率
race-axis-worth = { $who }の勝率（%）
race-legend-even = 五分五分
race-worth-summary = おたがいに最善をつくすと、{ $who }の勝率は、豆1個で{ $first }、{ $span }個で{ $last }です。
race-worth-spot = 豆{ $peas }個：{ $who }の勝率は{ $score }

race-bowls = 豆の数の変化
race-bowls-title = 豆の数の変化
race-bowls-played = 実際の値：{ $parameters }
race-bowls-unplayed = pとqは、あなたの動きで決まります
race-bowls-spot = { $seconds }秒の時点で、Aは{ $a }個、Bは{ $b }個、中央は{ $centre }個です。
race-axis-seconds = 時間（秒）
race-axis-peas = 豆の数
race-legend-centre = 中央
race-legend-steady = 一定ペース
race-scores = 最後の個数
race-scores-title = 最後の個数（運も考えた場合）
race-scores-none = 終わらない競争には、最後の個数がありません。
race-scores-summary = Aの最後の個数で最も起こりやすいのは、{ $peas }個中{ $likeliest }個です（一定ペースなら{ $steady }個）。Aが勝つ確率は{ $wins }です。
race-scores-spot = A { $a }個、B { $b }個：{ $chance }
race-scores-a-side = Aの勝ち →
race-scores-b-side = ← Bの勝ち
race-axis-score = 最後にAの皿にある豆の数
race-axis-chance = 確率（%）

race-analysis = どちらが、どれだけ奪えば勝てる？
race-shares-win = { $against }のとき、{ $who }は **{ $range }** なら勝ちます。
race-no-share-wins = { $against }のとき、{ $who }は**どんな{ $share }でも**勝てません。
race-take-share = { $share }を範囲の真ん中へ
race-said-share = { $share }を{ $value }にしました。
race-ratio = Bの速さはAの何倍か
race-regime =
    { $regime ->
        [a-always] Bの速さはAの{ $ratio }倍：必ずAが勝ちます。
        [a-or-tie] Bの速さはAの{ $ratio }倍：Aの勝ちか引き分けです。
        [b-or-tie] Bの速さはAの{ $ratio }倍：Bの勝ちか引き分けです。
        [b-always] Bの速さはAの{ $ratio }倍：必ずBが勝ちます。
       *[any] Bの速さはAの{ $ratio }倍：どちらにも勝ち目があります。
    }
race-band-a = 必ずA
race-band-either = どちらも
race-band-b = 必ずB
race-tick-half = Aか引分
race-tick-two = Bか引分
race-ratio-stopped = bはこれ以上動かせません。続けるにはaを変えてください。

race-why = 奪うと2倍の効果があるわけ
race-why-growth = 中央から1個取ると、差は1個分変わります。1個奪うと、自分は1個増えて相手は1個減るので、差は**2個分**変わります。だから、遅い人でも奪えば勝てることがあります。Aがつかんだ豆はすべてAの皿に入り、そこからBが毎秒 $qb$ 個奪います。それぞれの皿の豆が増える速さは、次のとおりです。
race-why-threshold = 時間は2人とも同じなので、速く増えるほうが勝ちます。$a - qb > b - pa$ を $p$ について解くと、マップの境界線が求められます。
race-why-reach = $q$ が0から1まで変わると、この境目は $b/a - 1$ から $2b/a - 1$ まで、今の設定では{ $from }から{ $to }まで動きます。Bの速さがAの2倍を超えると、境目はつねに1より大きく、Aには届きません。半分未満なら、境目はつねに負で、Aは負けません。皿の豆は0個より少なくなりませんが、それを考えに入れても勝敗は同じです。
race-why-best = 遅いほうは勝てる？
race-why-choosing = 奪うと差が2つ開くので、相手の半分の速さまでなら、遅さを奪うことで補えます。だから、相手のくせが変わらないなら**どちらにも勝ち目があります**。でも速い相手はいつでも奪い返せて、そのうえ中央から取る余裕もあります。だから2人ともうまく選べば、**速いほうが勝ちます**。
race-why-proof =
    1. ここでは{ $fast }のほうが速いので、奪われるのと同じペースで奪い返せます。そのための割合は{ $formula } = { $share }で、1未満です。
    2. おたがいに毎秒{ $thefts }個ずつ奪うので、差し引きゼロです。勝負は中央の豆だけで決まります。
    3. 中央から、{ $fast }は毎秒{ $more }個、{ $slow }は毎秒{ $less }個取ります。よって、最後は{ $fast }のほうが多くなります。
race-why-even = 速い人は、奪われるのと同じペースで奪い返せます。すると奪い合いは差し引きゼロになり、速いほうが中央から多く取ります。今は速さが同じなので、奪う割合が大きいほうが勝ちます。最善をつくすと2人とも割合が1になり、競争は終わりません。
race-why-luck = 運の影響
race-why-square-root = 本物の豆は1個単位で、つかむタイミングもランダムなので、一定ペースなら負けるはずの人が勝つこともあります。このページの確率は、シミュレーションではなく正確な計算によるものです。リードは豆の数に比例して増えますが、運によるばらつきは、その平方根に比例して増えるだけです。マップで「運も考えた勝率を表示」を選んで豆を増やすと、境界がくっきりしていきます。
race-why-chosen = 最善をつくしたときの勝率
race-why-backwards = 今度は、つかむたびに2人がねらいを選べるとします。中央が空なら、結果は決まっています。その前の局面の勝率は、それぞれがよいほうのねらいを選んだとして、次の局面の勝率から求められます。こうして、競争全体を終わりから逆向きに解けます。たいていは、相手の皿が空になるまで奪い、リードを守って逃げ切るときに中央から取るのが最善です。
race-why-worth = こうして「速い人が勝つ」を数で表せます。ここでは{ $who }のほうが遅く、勝率は豆1個なら{ $one }ですが、{ $peas }個なら**{ $all }**です。豆が多いほど速さがものを言い、とても多ければ、ほぼ確実に速い人が勝ちます。
race-why-worth-even = こうして「速い人が勝つ」を数で表せます。ここでは速さが同じなので、豆が何個でも勝率は**ちょうど半分**です。
race-why-worth-any = こうして「速い人が勝つ」を数で表せます。豆が少なければ遅い人にも十分な勝ち目があります。豆が多いほど速さがものを言い、とても多ければ、ほぼ確実に速い人が勝ちます。
