learn-bar-rule-title = 対戦を見る
learn-bar-chapter =
    { $number ->
        [1] 1 · まねる
        [2] 2 · ひみつ
       *[3] 3 · 勝つ
    }
learn-bar-rule = 1枚の板チョコで、2人が対戦します。
learn-watch = ▶ 見る
learn-bar-rule-done = 交代で、線（**溝**）に沿ってチョコを割り、赤いかけらのないほうを食べます。この苦いかけらだけを渡された人の負けです。

learn-bar-first-title = あなたの番
learn-bar-first = 溝をタップすると、そこで割れます。コンピュータに赤いかけらだけを残しましょう。
learn-bar-first-wrong = チョコが残りました。コンピュータがそれを食べ、赤いかけらはあなたに回ります。
learn-bar-first-done = 1本の溝に沿っていれば、一度にどれだけ取ってもかまいません。
learn-duel-your-turn =
    { $axis ->
        [x] 相手は左を割りました。あなたの番です。
        [y] 相手は横の溝で割りました。あなたの番です。
       *[z] 相手は右を割りました。あなたの番です。
    }

learn-bar-copy-title = 左右が同じ形
learn-bar-copy = 今度は赤いかけらの左右に溝が{ $count }本ずつあり、コンピュータが先に割ります。どう割られても、やり返せますか？
learn-bar-uneven = 左に{ $x }本、右に{ $z }本と、そろわない形で渡しました。これではコンピュータが左右をそろえ、あとはまねをして勝ちます。
learn-bar-copy-done = 反対側でまねをすれば、必ずやり返せます。だから、最後に割るのはあなたです。

learn-bar-even-title = 相手に渡す
learn-bar-even = 今度はあなたが先です。あとはずっとコンピュータのまねができるように割りましょう。
learn-bar-even-done = 左右が同じなら**負けの形**です。相手がミスしない限り、割る番の人が負けます。負けの形を渡し続ければ勝てます。

learn-bar-counts-title = 3つの本数
learn-bar-counts = 背の高い板チョコには、**横**向きの溝もあります。そのため、形は3つの本数で表します。それぞれをタップして、溝を光らせましょう。

learn-bar-fall-title = 屋根が下がる
learn-bar-fall = 問題です。横の溝で割らずに、yを減らしましょう。
learn-bar-fall-wrong =
    { $axis ->
        [y] それは横の溝です。ななめの溝を試しましょう。
       *[other] yは{ $y }のままです。もっと大きく割りましょう。
    }
learn-bar-fall-done = 幅がせまくなると、背も低くなります。yはx + zを超えられないので、{ $x } + { $z } = { $y }に減りました。

learn-bar-unsafe-title = 最後の溝
learn-bar-unsafe = コンピュータが、赤いかけらのすぐ左、最後の溝で割りました。大きなミスです！1手で勝ちましょう。
learn-bar-unsafe-wrong = まだチョコが残っています。全部取れる溝が、赤いかけらの近くにあります。
learn-bar-unsafe-done = 片側がなくなると、残りは1手で全部取れます。だから赤いかけらの両どなりの溝は**危険**で、先に割った人が負けます。

learn-bar-safe-title = 安全な溝
learn-bar-safe = ここからは、危険な2本の溝を灰色にします。ほかはすべて**安全**です。左の安全な溝は何本ですか？
learn-bar-safe-other-side = それは右側の本数です。反対側を数えましょう。
learn-bar-safe-grey-too = 灰色の危険な溝まで数えています。
learn-bar-safe-done = **安全な本数**はx − 1、y、z − 1です。ここでは{ $x }、{ $y }、{ $z }で、下に四角で表しています。

learn-bar-safely-title = もう一度まねる
learn-bar-safely = 安全な溝がなくなった人は、灰色の溝で割るしかなく、負けます。あとはずっとまねができるように、1回割りましょう。
learn-bar-safely-wrong = 安全な本数は横が{ $y }、右が{ $z }です。まねをするには、同じ数にします。
learn-bar-safely-done = 横も右も{ $count }本です。相手が片方を減らしたら、もう片方を同じだけ減らします。先に手がなくなるのは相手です。

learn-bar-split-title = ブロック
learn-bar-split = 安全な本数が3つあると、まねだけでは勝てません。コツは、大きい順に4、2、1の**ブロック**に分けること。四角を1行ずつタップしましょう。
learn-bar-split-row =
    { $parts ->
       *[other] { $count }をブロックで表すと、{ $sum }です。
    }
learn-bar-split-done = どの行も、同じ大きさは1個までです。大きい数には8、16…も使います。これが**二進法**です。

learn-bar-pair-title = ペア
learn-bar-pair = 左右をそろえたように、同じ大きさのブロック2個は**ペア**にできます。2個を順にタップして、できるだけペアを作りましょう。
learn-pair-held = もう1個の{ $size }をタップしましょう。
learn-pair-alone = ほかに{ $size }は残っていません。もう一度タップして戻しましょう。
learn-pair-made = { $size }のペアができました。ほかにもありますか？
learn-pair-unlike = { $first }と{ $second }は大きさが違うので、ペアにできません。
learn-pair-done =
    { $count ->
       *[other] { $blocks }はペアにならず、光っています。これを**余り**と呼びます。
    }
learn-pair-all = すべてのブロックがペアです。**これが負けの形のしるしです**。どう割ってもペアがくずれ、相手はいつでも直せます。やり方は板チョコのレッスンで。

learn-bar-partners-title = 余りをなくす
learn-bar-partners = 1回割って、すべてのブロックをペアにしましょう。光っている余りと同じ向きの溝を、上の板チョコでタップします。
learn-bar-partners-done = これが必勝法です。**余りのない形は、負けの形**。毎回それを渡せば勝てます。
learn-bar-partners-wrong = もう一度、最初に光っていた行から{ $size }を取りましょう。
learn-bar-partners-too-much = 取りすぎです。光っていた{ $size }だけを取りましょう。
learn-cut-unsafe = その溝は危険です。残りを1手で全部取られてしまいます。
learn-cut-left-over =
    { $count ->
       *[other] { $blocks }が余っています。
    }

learn-bar-xor-title = この計算の名前
learn-bar-xor = 数をブロックに分けてペアを作り、余りだけを足します。これを**排他的論理和**（XOR）といい、記号は **⊕** です。{ $x } ⊕ { $y } ⊕ { $z }は？
learn-bar-xor-counted = それは余りの個数です。大きさを足しましょう。
learn-bar-xor-added = それは全部の合計です。ペアのブロックは除きましょう。
learn-bar-xor-done = 余りは{ $sum } = { $total }です。負けの形には余りがないので、**(x − 1) ⊕ y ⊕ (z − 1) = 0** です。

learn-bar-spoil-title = 勝てる理由 その1
learn-bar-spoil = この形には余りのブロックがありません。全部ペアのままにできる手はあるでしょうか？安全な溝を全部タップして調べましょう。
learn-untried = まだ試していない溝は{ $count }本です。
learn-bar-spoil-done = **どう割っても無理です**。1つの行だけが変わるので、必ず余りが出ます。yが一緒に減っても、yは他の2行の合計より大きく、ペアになりません。

learn-bar-mend-title = 勝てる理由 その2
learn-bar-mend = 相手は必ず余りを出します。それをいつでも消せるでしょうか？この2つを両方消す手を、大きいほうから考えましょう。
learn-bar-mend-elsewhere = { $size }がまだ余っています。くずすには、その行を減らすしかありません。
learn-bar-mend-deeper = 行は合っていますが、{ $size }がまだ残っています。もっと大きく割りましょう。
learn-bar-mend-nearly = でも{ $size }は消えました。同じ側の別の溝を試しましょう。
learn-bar-mend-done = 一番大きい余りをくずし、ほかの行のペアに必要なぶんだけ残します。4は2 + 1より大きいので、必ず足ります。

learn-bar-practice-title = 練習
learn-bar-practice = 余りのブロックがなくなる手を探しましょう。初めから余りがなければ「勝てる手なし」です。目標は3問正解。何問でも続けられます。
learn-no-cut-wins = 勝てる手なし
learn-another-bar = 次の問題
learn-practice-won = 負けの形を渡せました。
learn-practice-lost = 余りがないので、どう割ってもペアがくずれます。
learn-practice-look = つまり、勝てる手があります。探しましょう。
learn-practice-was-lost = 余りがないので、勝てる手はありませんでした。割る前に確かめましょう。
learn-practice-score = 一発正解：{ $count }問中{ $score }問。

learn-bar-finale-title = 最強の相手
learn-bar-finale = 相手はミスをしませんが、この形なら勝てます。今度は自分で分けましょう。各行の合計が合うまで点線のブロックをタップし、それから割ります。
learn-finale-row = その行の合計は今{ $sum }で、必要なのは{ $count }です。もう一度タップすると取り消せます。
learn-finale-row-right = その行は{ $count }になりました。次の行へ。
learn-finale-split = 3行とも合いました。ペアのない一番大きいブロックを探し、余りがなくなるように、その行の向きで割りましょう。
learn-finale-slip = ここからは最強の相手が勝ちます。手を戻して考え直しましょう。
learn-finale-finish = 相手は灰色の溝を割るしかありませんでした。あと1手で残りを全部取れます。
learn-finale-helped = やり直しつきで勝ちました。王冠がほしければ、新しい形で手を戻さずに勝ちましょう。
learn-take-back = 手を戻す
learn-bar-finale-done = **最強の相手に勝ちました**！運だけで勝ち続けられる相手ではありません。

learn-bar-end = 必勝法は、安全な本数をブロックに分け、余りのない形を渡すこと。パズルのページでは、大きな板チョコやヒント、友達との対戦も楽しめます。

learn-tray = 安全な本数
learn-tray-block = { $direction }の行の{ $size }
learn-tray-block-paired = { $direction }の行の{ $size }、ペア済み
