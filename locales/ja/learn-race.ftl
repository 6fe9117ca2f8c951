learn-race-faster-title = 勝てるかな？
learn-race-faster = 皿をタップしてねらうと、箸が自動で豆をつかみます。中央が空になったとき、豆が多いほうの勝ちです。コンピュータのほうが速いですが、あなたの豆は奪いません。
learn-race-one-grab = 1回だけつかむ
learn-race-result =
    { $winner ->
        [a] **{ $yours }対{ $its }であなたの勝ち**！
        [b] **{ $yours }対{ $its }であなたの負け**。
       *[tie] **{ $yours }対{ $its }で引き分け**。
    }
learn-race-record = { $grabs }回中{ $steals }回、相手の皿をねらいました。
learn-race-stole-enough = 奪うのは、なぜこんなに強いのでしょう？
learn-race-at-random = この割合ででたらめに奪うと、勝率は{ $chance }です。
learn-race-never = 一度も奪わないと、勝率は{ $chance }だけです。
learn-race-surer = もっと確実な方法は？
learn-race-try-again = もう一度どうぞ。
learn-race-steal-more = 中央では速さで負けます。もっと奪いましょう。
learn-race-takes =
    { $player ->
        [0] あなたが中央から取りました。
       *[1] コンピュータが中央から取りました。
    }
learn-race-steals =
    { $player ->
        [0] あなたが奪いました。
       *[1] コンピュータが奪いました。
    }
learn-race-finds-nothing =
    { $player ->
        [0] あなたがねらった皿は空でした。
       *[1] コンピュータがねらった皿は空でした。
    }

learn-race-gap-title = 奪うことの効果
learn-race-gap = あなたは{ $gap }個差で負けています。コンピュータの皿から1個奪うと、差は何個になりますか？
learn-race-gap-one = 中央から取ったのなら、そうです。コンピュータの皿はどうなりますか？
learn-race-gap-same = 両方の皿が変わります。豆が1個、相手の皿からあなたの皿へ移ります。
learn-race-gap-done = 自分は1個増え、相手は1個減るので、**奪うと差は2個動きます**。中央から取ると、1個しか動きません。

learn-race-back-title = 奪い返す相手
learn-race-back = コンピュータがあなたの作戦を覚えました。速さはそのままで、あなたが奪ってきた割合に応じて奪い返します。それでも勝てますか？
learn-race-back-untested = 奪わなければ、相手も奪い返しません。奪ってみましょう。
learn-race-back-centre = 中央からは、あなたが{ $yours }個、相手が{ $its }個。
learn-race-back-even = 奪い合いは帳消しでした。
learn-race-back-net =
    { $player ->
        [0] 奪い合いは、あなたが{ $count }個の得。
       *[1] 奪い合いは、相手が{ $count }個の得。
    }
learn-race-back-speed = 勝負を決めたのは中央の皿です。
learn-race-back-usually = 同じだけ奪い合えば、ふつうは速いほうが勝ちます。
learn-race-speed-title = どこから速すぎる？
learn-race-speed = 相手はまた、奪わないコンピュータ。あなたは**毎回**奪います。運がなければ、あなたが{ $yours }回つかむ間にこうなります。相手を速くすると、どこで勝てなくなる？
learn-race-speed-label = 相手の回数
learn-race-speed-up = もっと速く
learn-race-you-steal = あなたは{ $count }個奪う
learn-race-it-keeps = 相手は{ $speed }個取り、{ $count }個残る
learn-race-speed-ahead = まだ**{ $yours }対{ $its }**であなたのリードです。
learn-race-speed-level = ちょうど**2倍の速さ**で引き分けです。相手が取る{ $speed }個のうち、{ $yours }個はあなたへ、{ $yours }個は相手へ。これより速いと、毎回奪っても足りません。
learn-race-speed-behind = 毎回奪っても、**{ $its }対{ $yours }**で相手のリードです。引き分けになる速さは？

learn-race-fastest-title = ためしてみよう
learn-race-fastest = 今度は運のある本当の競争です。相手は奪いませんが、あなたが10回つかむ間に{ $its }回つかみます。相手の皿をねらってスタート。奪えば勝てるでしょうか？
learn-race-fastest-won = 運がよかったですね！毎回奪っても、勝率は{ $chance }しかありません。
learn-race-fastest-lost = あなたが10回奪う間に、相手は{ $its }個取ります。見つけたとおり、速さが2倍を超えるとかないません。

learn-race-map-title = 競争のマップ
learn-race-map = 印1つが競争1回です。**右**にあるほど、あなたがよく奪った競争です。**上**にあるほど、コンピュータがよく奪いました。勝ちはどこにある？
learn-race-draw-line = 線を引く
learn-race-line = 運がなければ、オレンジの部分では勝ち、しま模様では負けです。その境目が**引き分け線**です。
learn-race-show-fastest = 最速の相手なら
learn-race-no-line = 最速の相手だと、マップはすべてしま模様です。どれだけ奪っても足りません。
learn-race-upset-lucky = 輪のついた競争は幸運でした。相手の{ $its }回に対してあなたは{ $yours }回つかみました（ふつうは{ $usual }回）。
learn-race-upset-unlucky = 輪のついた競争は不運でした。相手の{ $its }回に対してあなたは{ $yours }回つかみました（ふつうは{ $usual }回）。
learn-race-upsets = 輪のついた競争は、どれも運で結果が逆になりました。
learn-race-upset-timing = 輪のついた競争は、運で結果が逆になりました。
learn-map = 2人の奪った割合で見た競争の結果
learn-map-across = あなたの奪った割合（%）
learn-map-up = 相手の奪った割合（%）
learn-map-yours = あなたの結果：相手の速さ{ $ratio }倍
learn-map-examples = 競争の例：相手の速さ{ $ratio }倍
learn-map-crowd = 豆{ $peas }個の競争
learn-map-won = 勝ち
learn-map-lost = 負け
learn-map-tied = 引き分け
learn-map-line = 引き分け線
learn-map-upset = 運で決まった
learn-map-summary = { $title }。あなたの{ $won }勝{ $lost }敗{ $tied }引き分けです。
learn-map-spot = 奪った割合はあなた{ $p }、相手{ $q }：{ $yours }対{ $its }

learn-race-luck-title = 運
learn-race-luck = つかむタイミングはランダムなので、どちらにも運が向くことがあります。引き分け線からの予想がはずれる競争は、どのくらいあるでしょう？
learn-race-run = { $count }回競争する
learn-race-luck-few = 豆{ $peas }個では、**{ $count }回中{ $upsets }回**が番狂わせでした（輪のついた印）。競争がもっと長いと？
learn-race-run-long = 豆{ $peas }個で試す
learn-race-luck-many = 豆{ $peas }個では、番狂わせは**{ $upsets }回**でした。長い競争では運がならされるので、ほぼ線のとおりになります。

learn-race-end = 奪うと効果は2倍。相手が奪い返さず、速さも2倍未満なら、奪えば勝てます。パズルのページでは、速さを自由に変えられます。
