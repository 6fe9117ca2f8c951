bag-lede =
    { $rule ->
        [restart] 同じ種類が続く間は食べます。違ったら袋に戻し、次はどちらでも食べます。最後の1個はミルク？
       *[match] 同じ種類が続く間は食べます。違ったら袋に戻し、今度はその種類を食べます。最後の1個はミルク？
    }

bag-by-hand = 自分で食べてみる
bag-scene =
    { $wanted ->
        [milk] ミルク{ $milk }個、ダーク{ $dark }個が残っている袋。食べる種類はミルク
        [dark] ミルク{ $milk }個、ダーク{ $dark }個が残っている袋。食べる種類はダーク
       *[nothing] ミルク{ $milk }個、ダーク{ $dark }個が残っている袋。食べる種類はどちらでもよい
    }
bag-times = × { $count }
bag-eaten = 食べた
bag-put-back = 戻した
bag-to-match = 食べる種類
bag-kind =
    { $kind ->
        [milk] ミルク
        [dark] ダーク
       *[nothing] どちらでも
    }
bag-draw = 1個引く
bag-next = 次の袋
bag-play = 自動で引く
bag-eat-all = 全部食べる
bag-eat-many = { $count }袋食べる
bag-said-full = 最初に引いた1個は必ず食べます。
bag-tap = **袋をタップ**して1個取り出しましょう。最初の1個は必ず食べます。
bag-said-eaten =
    { $kind ->
        [milk] ミルクを食べました。残りはミルク{ $milk }個、ダーク{ $dark }個です。
       *[dark] ダークを食べました。残りはミルク{ $milk }個、ダーク{ $dark }個です。
    }
bag-said-back =
    { $rule ->
        [restart] 種類が違うので戻します。次はどちらが出ても食べます。
       *[match]
            { $kind ->
                [milk] 種類が違うので戻します。食べる種類は**ミルク**に変わります。
               *[dark] 種類が違うので戻します。食べる種類は**ダーク**に変わります。
            }
    }
bag-said-empty =
    { $kind ->
        [milk] 袋が空になりました。**最後の1個はミルクでした**。
       *[dark] 袋が空になりました。**最後の1個はダークでした**。
    }
bag-token-eaten =
    { $kind ->
        [milk] ミルク、食べた
       *[dark] ダーク、食べた
    }
bag-token-back =
    { $kind ->
        [milk] ミルク、戻した
       *[dark] ダーク、戻した
    }
bag-strip-legend = 斜線：戻したチョコ
bag-chance-now = 最後がミルクの確率（現時点）
bag-tally-name = 最後になった回数
bag-tally = ミルク{ $milk }、ダーク{ $dark }
bag-pile =
    { $kind ->
        [milk] 最後がミルク
       *[dark] 最後がダーク
    }
bag-poured = { $count }（{ $share }）
bag-clear = 消す

bag-milk = ミルク
bag-dark = ダーク
bag-chance = 最後がミルク
bag-rule = 戻したあとに食べる種類
bag-other-rule = パズルのコラム「Riddler」には別のルールがあります。1個戻したらリセットして、次の1個はどちらでも食べます。
bag-rule-match = 引き継ぎ：戻した種類
bag-rule-restart = リセット：どちらでも
bag-rule-name =
    { $rule ->
        [restart] リセット
       *[match] 引き継ぎ
    }
bag-rules-note = コラム「Riddler」でこのパズルを知った方へ。あちらは**リセット**ルールで、2種類入った袋なら必ずちょうど{ $restarting }になります。ミルク2個、ダーク8個の{ $matching }は計算ミスではなく、**引き継ぎ**ルールでの答えです。

bag-question = この袋にはミルクが{ $milk }個、ダークが{ $dark }個あります。最後に食べる1個がミルクになる確率は？
bag-guess-label = 確率
bag-guess = 予想する
bag-answer =
    { $rule ->
        [restart] ミルク{ $milk }個、ダーク{ $dark }個のとき、リセットルールでの確率は **{ $chance }** です。
       *[match] ミルク{ $milk }個、ダーク{ $dark }個のとき、引き継ぎルールでの確率は **{ $chance }** です。
    }

bag-axis-milk = ミルクの個数
bag-axis-dark = ダークの個数
bag-axis-chance = 最後がミルクの確率（%）
bag-axis-trials = 食べた袋の数（対数目盛）
bag-axis-ended = 最後がミルクの割合（%）
bag-spot = ミルク{ $milk }個、ダーク{ $dark }個：最後がミルクの確率は{ $chance }
bag-pick-hint = タップかクリックで袋を選べます。
bag-off-chart = 今の袋はグラフの外
bag-off-map = 今の袋はマップの外
bag-curve = ダークの個数と確率
bag-curve-title = ダークを増やしても、ほぼ半々
bag-curve-title-no-milk = ミルクがなければ、最後はダーク
bag-curve-title-restart = リセットなら、いつも半々
bag-curve-title-far = 袋に戻すと、半々に近づく
bag-curve-yours = この袋：{ $chance }
bag-curve-plain = 戻さない場合：{ $chance }
bag-curve-line = ミルク{ $milk }
bag-curve-summary = ミルクが{ $milk }個のとき、最後がミルクになる確率は、ダーク1個で{ $first }、{ $span }個で{ $last }です。
bag-curve-levels = ミルクが{ $milk }個のとき、最後がミルクになる確率は、ダーク1個の{ $first }から{ $span }個の{ $last }まで下がり、{ $level }に近づいていきます。
bag-curve-plain-summary = 袋に戻さない場合は、{ $first }から{ $last }まで下がります。
bag-span = 曲線の範囲
bag-zoom-in = 半々のあたりを拡大
bag-zoom-out = ふつうの予想とくらべる
bag-chart-options = グラフの範囲と色
bag-heatmap = 袋ごとの確率
bag-heatmap-title =
    { $rule ->
        [restart] 最後がミルクになるのは、ちょうど半分（%）
       *[match] 最後がミルクになるのは、ほぼ半分（%）
    }
bag-heatmap-everywhere = どこでも{ $chance }
bag-heatmap-flat = リセットルールでは、各種類が1～{ $size }個のどの袋でも、最後がミルクになる確率は{ $chance }です。
bag-heatmap-stretched = 各種類が1～{ $size }個のとき、確率は{ $lowest }から{ $highest }までです。色は50%付近の差を強調しています。
bag-heatmap-linear = 各種類が1～{ $size }個のとき、確率は{ $lowest }から{ $highest }までです。色は等間隔です。
bag-size = マップの範囲
bag-scale = 色分け
bag-scale-stretched = 強調
bag-scale-linear = 等間隔

bag-exact = 正確な分数
bag-decimal = 小数（7桁）
bag-fraction = 確率（既約分数）
bag-no-fraction = ミルクとダークの個数の積が{ $limit }を超えるため、分数が長すぎて計算できません。
bag-digits = { $start }…（{ $count }桁）
bag-all-digits = すべての桁
bag-copy-fraction = 分数をコピー
bag-copied-fraction = 分数をコピーしました。
bag-draws = 引く回数の平均

bag-simulate = シミュレーション
bag-simulate-note = コンピュータがこの袋を1個ずつ引いて何度も食べ、最後の1個を集計します。
bag-preset = { $count }袋
bag-trials = 好きな数（10⁹まで）
bag-stop = 停止
bag-new-luck = 乱数を変えてもう一度
bag-progress = 食べた袋の数
bag-no-run = まだ1袋も食べていません。
bag-held = このリンクの計算には時間がかかります。準備ができたら「開始」を押してください。
bag-starting = 準備中…
bag-simulated = { $trials }袋中{ $milk }袋で、最後がミルクでした（{ $share }）。
bag-simulated-so-far = ここまで{ $trials }袋中{ $milk }袋で、最後がミルクでした（{ $share }）。
bag-time-left = 残りは約{ $time }です。
bag-band-holds = 95%信頼区間は{ $low }～{ $high }です。正確な確率{ $exact }は、この中に入っています。
bag-band-misses = 95%信頼区間は{ $low }～{ $high }です。正確な確率{ $exact }は、この外にあります。20回に1回はこうなります。
bag-convergence = 推定値
bag-convergence-title =
    { $rule ->
        [restart] 実験：ミルク{ $milk }、ダーク{ $dark }、リセット
       *[match] 実験：ミルク{ $milk }、ダーク{ $dark }、引き継ぎ
    }
bag-convergence-expected = 食べる袋が増えるほど、最後がミルクの割合は{ $exact }に近づくはずです。
bag-convergence-summary = { $trials }袋食べた時点の推定値は{ $share }で、正確な確率は{ $exact }です。
bag-convergence-spot = { $trials }袋の時点：{ $share }（信頼区間{ $low }～{ $high }）
bag-legend-estimate = 推定値
bag-legend-band = 95%区間（Wilson）
bag-legend-exact = 正確な値
bag-legend-expected = 20回中19回が入る範囲

bag-why = なぜ半分に近いの？
bag-why-streaks = 多いほうの種類は**長く連続**して出るので速く減り、袋の中の差が縮まります。ミルク2個、ダーク8個の袋を1個ずつ引いた例を見てみましょう。
bag-why-yours = 終わるころには、最初の個数の差はほとんど残りません。今の袋はミルクの割合が{ $share }で、最後がミルクになる確率は{ $chance }です。
bag-why-one-kind = 今の袋は1種類だけなので、最後の1個は決まっています。もう1種類も入れて確かめてみましょう。
bag-why-levels = ダークを増やしても、序盤の連続が増えるだけです。そのため引き継ぎルールのグラフは、ミルク1個なら{ $one }、2個なら{ $two }で横ばいになります。50%に近づくのは、両方の個数が多いときだけです。
bag-why-half = リセットでちょうど半分になるわけ
bag-why-sorted = リセットのたびに、袋の中身をよく混ぜて1列に並べ、種類が変わるまで端から食べると考えます。片方の種類を食べ切る並び方は2通りだけです。ミルクが全部先なら最後はダーク、ダークが全部先なら最後はミルクで、この2通りは**同様に確からしい**といえます。ほかの並び方では、2種類が残った小さな袋でリセットされるだけなので、どちらかが有利になることはありません。
bag-why-exact = 式で順に求める
bag-why-states = 確率を決めるのは、袋の残りと、食べる種類だけです。食べる種類で分けると状態は3つあり、それぞれで最後がミルクになる確率を $P$、$M$、$D$ とします。今の袋では次のとおりです。
bag-diagram =
    { $rule ->
        [restart] 状態は3つです。チョコを食べると、その種類を食べる状態に移ります。戻すと、どちらでも食べる状態に移ります。
       *[match] 状態は3つです。チョコを食べると、その種類を食べる状態に移ります。戻すと、もう一方の種類を食べる状態に移ります。
    }
bag-diagram-legend = 実線：食べる、破線：袋に戻す
bag-state-p = P：どちらでも
bag-state-m = M：ミルクの番
bag-state-d = D：ダークの番
bag-eat-milk = ミルク
bag-eat-dark = ダーク
bag-why-letters = ミルクが $m$ 個、ダークが $d$ 個、合計 $n = m + d$ 個のとき、次にミルクを引く確率は $m/n$、ダークを引く確率は $d/n$ です。
bag-step-m = ミルクの番では、ミルクなら食べ、ダークなら戻してダークの番になります。
bag-step-d = ダークの番でも同様です。すると、$M$ を求めるには同じ袋の $D$ が、$D$ を求めるには $M$ が必要です。このままプログラムにすると、無限ループになります。
bag-step-m-restart = ミルクの番では、ミルクなら食べ、ダークなら戻して「どちらでも」の状態になります。
bag-step-p = 「どちらでも」の状態では、引いたチョコを必ず食べます。
bag-step-substitute = 2つ目の式を1つ目の式に代入します。
bag-step-gather = 両辺に $n^2$ をかけ、$M(m,d)$ の項を左辺にまとめます。
bag-step-divide = $n^2 - md = m^2 + md + d^2$ なので、両辺をこれで割ります。これで右辺は、より小さい袋の確率だけになります。
bag-step-collect = 式を整理します。右辺は、より小さい袋の確率だけです。
bag-why-worked = 今の袋にあてはめると、こうなります。
bag-why-mirror = ルールは2種類を同じように扱うので、$D(m,d) = 1 - M(d,m)$ が成り立ち、2種類が同数の袋ならちょうど50%です。ミルクだけの袋は1、ダークだけの袋は0です。あとは、小さい袋から順に求められます。
