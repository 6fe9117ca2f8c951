learn-lede = 一歩ずつ進む、4つの短いレッスンです。予備知識はいりません。

learn-all-done = タップでもう一度。
learn-minutes = 約{ $count }分
learn-minutes-left = 残り約{ $count }分
learn-start = 始める
learn-continue = 続きから
learn-done = 完了 ✓
learn-start-over = 最初から

learn-step = { $number }/{ $count }
learn-back = 前へ
learn-next = 次へ
learn-skip = とばす
learn-show = お手本
learn-again = もう一度
learn-new-luck = もう一度試す
learn-right = **正解**！
learn-wrong = **残念**！
learn-choice-right = { $answer } ✓
learn-choice-wrong = { $answer } ✗
learn-stop = ここまで
learn-go-to = ステップを選ぶ
learn-contents = レッスン一覧
learn-leave-chapter = この章をとばす
learn-guess-title = まず予想
learn-end-title = おわり
learn-open-page = パズルのページへ
learn-next-lesson = 次のレッスン：{ $title }
learn-bonus = おまけ：ひねりのあるチャレンジ3問

learn-count =
    { $axis ->
        [x] **x**は、赤いかけらの左にある、ななめの溝の数。ここでは{ $count }本です。
        [y] **y**は、横の溝の数。ここでは{ $count }本です。
       *[z] **z**は、赤いかけらの右にある、ななめの溝の数。ここでは{ $count }本です。
    }
learn-counts-done = x、y、zで、板チョコの形が決まります。
learn-said-bar =
    { $who ->
        [you] あなたが割って、残りは左{ $x }本、横{ $y }本、右{ $z }本です。
        [computer] コンピュータが割って、残りは左{ $x }本、横{ $y }本、右{ $z }本です。
        [first] 先手が割って、残りは左{ $x }本、横{ $y }本、右{ $z }本です。
        [second] 後手が割って、残りは左{ $x }本、横{ $y }本、右{ $z }本です。
       *[nobody] 溝は左{ $x }本、横{ $y }本、右{ $z }本です。
    }

learn-for-teachers = 授業で使う先生へ。QRコード、結果の集計、ワークシート、指導案はこちら：
learn-hand-out-lesson = レッスン
learn-hand-out-until = 最後のステップ
learn-hand-out-whole = レッスン全体を配ります。途中で止めれば、生徒が先に答えを見てしまうのを防げます。
learn-hand-out-part = 「{ $title }」までで止まります。
