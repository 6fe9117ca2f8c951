daily = 今日の板チョコ
daily-of-date = { $date }の板チョコ
daily-date = 日付
daily-other-day = ほかの日の板チョコ
daily-invitation = 3枚のどれかに勝とう
daily-go-on = 昨日の続きから
daily-tomorrow = 次はまた明日
daily-streak = { $days }日連続で勝利
daily-rounds = その日の3枚
daily-round = { $number }枚目
daily-leave = ← 自分の対戦
daily-next = 次の1枚
daily-again = もう一度練習
daily-tries =
    { $tries ->
        [0] チャンスはもうありません
       *[other] チャンスはあと{ $tries }回
    }
daily-rule = 負ける手を選ぶとチャンスが減ります。
daily-on-course = いい手です。まだ勝てます。
daily-status-refuted = その手は負けです
daily-status-practice = 練習の一手
daily-refuted-at-once = 相手が**残りをすべて**取り、赤いかけらがあなたに回ります。
daily-refuted-by-copying = 相手は**左右を同じ形**にして、あなたの手をすべてまねします。
daily-refuted = 相手はこの形を残します。**どう割ってもやり返されます**。
daily-taken-back = 戻しました。灰色の溝では負けます。**ほかの溝を探しましょう**。
daily-last-try = これが最後の挑戦です。
daily-lost = この1枚は負けです。勝てる手は**緑**でした。続きは練習です。
daily-late = 昨日始めた1枚なので、まだ記録されます。
daily-past = 過ぎた日の板チョコなので、練習になります。
daily-future = あなたの地域ではまだその日になっていないので、練習になります。
daily-from-link = リンクに入っていた手なので、練習になります。
daily-practice = これは練習です。記録は最初の結果のままです。
daily-row =
    { $outcome ->
        [won] { $number }枚目：勝ち。残りのチャンスは{ $tries }回。
        [lost] { $number }枚目：負け。
       *[open] { $number }枚目：これから。残りのチャンスは{ $tries }回。
    }
daily-dare = Bittersweet、{ $date }。最強の相手に勝てる？
