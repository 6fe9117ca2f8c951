app-name = Bittersweet
app-tagline = 遊んで解ける、3つの食べ物パズル
menu = メニュー：ほかのページ、言語、テーマ、共有
menu-about =
    { $page ->
        [lab] 板チョコの形を考えて、自分の予想を試せます。
       *[class] 指導案、ワークシート、結果の集計。
    }
window-title = { $page } · Bittersweet
nav-name = パズル
footer-offline = 計算はすべてこの端末で行います。一度開けば、オフラインでも使えます。
footer-licences = コードと書体のライセンス
lede-lesson = 順に学ぶ
scheme = テーマ
scheme-automatic = 自動
scheme-light = 明るい
scheme-dark = 暗い
sound = 音

two-sentences = { $first }{ $second }
list-comma = { $most }、{ $last }
list-and = { $most }、{ $last }
list-or = { $most }または{ $last }
percent-under = { $limit }未満
percent-over = { $limit }超
duration =
    { $unit ->
        [years] { $amount }年
        [days] { $amount }日
        [hours] { $amount }時間
        [minutes] { $amount }分
       *[seconds]
            { $count ->
               *[other] { $amount }秒
            }
    }

start = 開始
pause = 一時停止
cancel = やめる
dismiss = 閉じる
no-value = なし
working = 計算中…
show-answer = 答えを見る
your-guess = あなたの予想：**{ $guess }**。
guess-right = 正解！
guess-wrong = 残念、はずれです。

copy-link = リンクをコピー
copied-link = リンクをコピーしました。
challenge-friend = 友達に挑戦状
copied-challenge = コピーしました。友達に送りましょう。
copied-without-refused = コピーしましたが、受け付けられなかった入力は含まれていません。リンクには直前の正しい値が入っています。
copy-for-class = 授業用にコピー
copy-for-class-note = 生徒はまず予想をします。乱数は一人ひとり変わります。
copy-iframe = iframeをコピー
copied-iframe = iframeのHTMLをコピーしました。
copy-refused = ブラウザがコピーを許可しませんでした。ここからコピーしてください：
copy-not-shared = 共有されませんでした。ここからコピーできます。
copy-by-hand = コピーする文字列
share-fold = シード・答え・埋め込み
seed = シード
seed-note = シードが同じなら、どの端末でも同じ乱数になります。空欄にすると、新しいシードを使います。
luck-fixed = 運はシードで固定されています。
luck-free = 固定をやめる
luck-freed = 運の固定をやめました。
bring-back-what =
    { $what ->
        [race] 競争を復元
        [tally] 集計を復元
        [simulation] シミュレーションを復元
        [game] 対局を復元
        [guess] 予想を復元
        [formulas] 式を復元
        [step] 前回の解答を復元
        [results] 結果を復元
       *[worksheet] 前のシートを復元
    }
brought-back = 復元しました。
unread-damaged = 保存した内容の一部が壊れていて、開けませんでした。消さずに別に残してあります。
unread-later = 新しいバージョンで保存した内容があり、ここでは開けません。そのまま残してあります。再読み込みすると、そのバージョンになります。
answers = 予想を聞かずに答えを表示する
embed-open = Bittersweetで開く
embed-back = ← { $page }
present = プロジェクター表示
present-leave = 通常の表示に戻す
class-link = 授業キット
qr-show = QRコードを表示
qr-name = リンクのQRコード
qr-title = 読み取って開く
qr-close = 閉じる
qr-as-it-is = 今の状態のまま
qr-own-luck = 今の設定で、運は各自
qr-same-luck = 今の設定で、全員が同じ運
qr-guess-first = 予想から（乱数は各自）
qr-up-to-here = 最初からステップ{ $number }まで
qr-this-device = { $host }はこのコンピュータ自身を指すため、生徒の端末では開けません。サイトをウェブサーバーに置き、そこでコードを作ってください。
qr-this-network = { $host }はプライベートアドレスのため、同じネットワークの端末でしか開けません。
qr-refused = ページに受け付けられなかった入力があり、このコードには含まれていません。閉じて確認してください。
qr-dense = このリンクは{ $count }文字あるため、コードが細かく、席からは読み取れないかもしれません。リンクをそのまま送るか、短いリンクにしてください。
qr-too-long = このリンクは{ $count }文字あり、長すぎてQRコードにできません。リンクをそのまま送ってください。

worker-not-allowed = このブラウザでは、バックグラウンド処理が許可されていません。
worker-not-loaded = バックグラウンド処理を読み込めませんでした。
worker-crashed = バックグラウンド処理がエラーで止まりました。

chart-role = グラフ
chart-hint = タップするかポインターを合わせると、値が出ます。
named-value = { $name }：{ $value }
chart-keys = 矢印キーで値を読み、Enterで選びます。
chart-keys-camera = 矢印キーで回転、+と−で拡大・縮小します。Shift+矢印キーで点を読み、Enterで選びます。
chart-data = データと保存
save-png = PNGで保存
save-svg = SVGで保存
save-csv = CSVで保存
save-spreadsheet = 小数点がカンマのCSVで保存
save-scrambled = 保存しませんでした。このブラウザは追跡防止のため、ページが作る画像を乱します。このサイトにキャンバスの読み取りを許可するか、CSVで保存してください。
writing-file = ファイルを作成中
table-rows = { $name }：全{ $count }行中{ $from }～{ $to }行目
table-earlier = 前の行
table-later = 次の行

board-name = 板チョコ{ $bar }
board-name-in-words = 板チョコです。赤いかけらの左の溝は{ $x }本、横の溝は{ $y }本、右の溝は{ $z }本です。
board-counts = k = { $k }の板チョコ{ $bar }です。xは苦いかけらの左の溝、yは横の溝、zは右の溝の本数です。
board-counts-in-words = 溝の本数は、左がx = { $x }、横がy = { $y }、右がz = { $z }です。
board-picture = 板チョコ{ $bar }（k = { $k }）
board-handle = { $cut }、残りは{ $leaves }
board-winning-handle = { $cut }、残りは{ $leaves }、勝てる手
board-handle-in-words =
    { $axis ->
        [x] 赤いかけらから{ $number }本目の左の溝。割ると左{ $x }本、横{ $y }本、右{ $z }本が残ります。
        [y] 下から{ $number }本目の横の溝。割ると左{ $x }本、横{ $y }本、右{ $z }本が残ります。
       *[z] 赤いかけらから{ $number }本目の右の溝。割ると左{ $x }本、横{ $y }本、右{ $z }本が残ります。
    }
board-handle-greyed = 灰色。{ $name }
board-handle-ticked = 確認済み。{ $name }
board-keys = ↑と↓で向きを、←と→で溝を選び、Enterで割ります。
board-confirm = { $cut }で割る？
board-confirm-in-words = ここで割る？
board-nudge-left = 左または下の溝へ
board-nudge-right = 右または上の溝へ
board-nudge-turn = 別の向きの溝へ

gasket-tab = 図形
gasket-title = ギャスケット
bag-tab = 袋
bag-title = チョコの袋
race-tab = 競争
race-title = 豆つかみ競争
learn-tab = 学ぶ
learn-title = レッスン
learn-lesson-title =
    { $lesson ->
        [bar] 板チョコの必勝法
        [gasket] 隠れた図形
        [bag] 最後のチョコ
       *[race] 速い相手に勝つ
    }
learn-lesson-question =
    { $lesson ->
        [bar] 絶対にミスしない相手に勝てる？
        [gasket] 負けの形を並べると、どんな図形になる？
        [bag] ダークが多い袋。最後の1個はミルク？
       *[race] コンピュータのほうが速い。勝てる？
    }
class-title = 授業キット
class-open = 開く
lab-title = 研究室
