class-lede = リンクを開くだけで進められる、45分の授業が2つあります。
class-pool-lede = 生徒が各自の端末で袋のチョコを食べ、最後がミルクだった袋の数を発表します。その結果をここで集計します。

class-pool = 結果を集計する
class-result = { $milk }/{ $bags }
class-entry = 生徒の結果（最後がミルクの数/袋の数）
class-entry-note = 3/10や「10袋中3袋」のように入力するか、表計算ソフトから表を貼り付けてください。回数は消去するまでこの端末に残ります。名前は保存しません。
class-add = 追加
class-added-one = { $number }件目の結果は{ $result }です。
class-added = 結果を{ $count }件追加しました。
class-added-some = { $rows }行を除いて、{ $count }件追加しました。
class-pooled = クラスの推定値
class-exact = 正確な確率
class-no-results = 結果が増えるほど、推定は正確になります。
class-pooled-bags = { $bags }袋中{ $milk }袋で、最後がミルクでした。
class-range = 確率は{ $low }～{ $high }の間と考えられます。
class-show-exact = 確率を見せる
class-hide-exact = 確率を隠す
class-simulate = 仮想クラスで実験
class-simulate-again = もう一度
class-simulated = 仮想クラス（実際の結果ではありません）：{ $share }。生徒{ $pupils }人、1人{ $bags }袋。
class-which-bag = 袋の中身はミルク{ $milk }個、ダーク{ $dark }個で、{ $rule }ルールです。
class-roll = 修正・削除する結果を選ぶ
class-correct = { $number }件目の結果
class-not-corrected = { $number }番の結果は「{ $text }」に変更されていません。もう一度選ぶと直せます。
class-remove = 削除
class-clear = すべて消す
class-left-behind = { $count }件の結果は、ミルク{ $milk }個・ダーク{ $dark }個、{ $rule }ルールの袋に残っています。
class-move = この袋に移す
class-stored = この端末に保存した結果
class-stored-more = それ以前のクラス
class-stored-pool = **{ $result }**（ミルク{ $milk }個・ダーク{ $dark }個、{ $rule }ルール、{ $pupils }人）
class-stored-open = この結果を開く
class-stored-erase = 消去
class-dots-title = 生徒ごとの結果
class-dots-hint = 点をタップすると、修正・削除できます。
class-dots-across = 最後がミルクの割合（%）
class-dots-up = 人数
class-dots-pupil = 生徒
class-dots-pooled = 全体
class-dots-range = 95%区間
class-dots-exact = 正確な値
class-dots-simulated = 仮想
class-dots-empty = まだ生徒の結果がありません。
class-dots-summary = 結果は{ $count }件で、最小は{ $least }、最大は{ $most }です。
class-dots-spot =
    { $class ->
        [simulated] 仮想の生徒{ $number }：{ $result }（{ $share }）
       *[real] { $number }件目の結果：{ $result }（{ $share }）
    }

## The preview of a pasted table

import-name = 表を確認してください
import-gives = 結果
import-row = { $number }行目：
import-column = { $number }列目
import-role-none = 省く
import-role-milk = ミルク
import-role-dark = ダーク
import-role-result = 結果
import-role-pupils = 人数
import-bags-each = 1人が食べた袋の数
import-needs-columns = 各列の上で、その列の内容（最後がミルクの数、ダークの数、袋の数、3/10のような結果）を選んでください。
import-needs-bags = 1人が食べた袋の数を入力するか、列をもう1つ選んでください。
import-nothing = すべての行が除かれています。
import-rows = { $rows }行のうち{ $taken }行を使います。
import-pool = 集計は{ $bags }袋中{ $milk }袋（{ $share }）になります。
import-confirm = この結果を追加
import-cancel = キャンセル
import-title = 見出しより上
import-heading = 見出し
import-other-heading = 別の見出しの下
import-total = 合計か平均？
import-blank = 空欄あり
import-unnamed = 最初のセルが空欄
import-unusual = ほかの行と違う
import-same-name = 後の行と同じ名前
import-added-already = 追加済み？
import-not-a-count = 個数ではない
import-not-a-result = 結果ではない
import-date = 日付のようです
import-more-than-bags = 袋の数より多い
import-bags-out-of-range = 袋の数は1〜{ $limit }
import-does-not-add-up = ミルク＋ダーク≠袋の数
import-no-room = { $limit }人を超える
import-switched-out = 手動で除外

class-bag = 袋のページを配る
class-lesson = レッスンを配る
class-print = ワークシートを印刷する
class-print-bar = 板チョコ6問（難易度は3段階）。勝てる手に印をつけるか、「勝てる手なし」と答えます。
class-bar-sheet = 板チョコのワークシート
class-print-bag = 予想し、記録し、比べます。どのシートも1ページで、2ページ目が解答です。
class-bag-sheet = 袋のワークシート

sheet-print = 印刷
sheet-new = 別の問題
sheet-level = 難易度
sheet-level-name =
    { $level ->
        [easy] 初級
        [hard] 上級
       *[medium] 中級
    }
sheet-name = 名前
sheet-date = 日付
sheet-stamp = { $level } · シード{ $seed }
sheet-key = 解答：{ $title }
sheet-bar-task = 2人が交代で、溝に沿って板チョコを割り、黒くて苦いかけらのないほうを食べます。苦いかけらだけを渡された人の負けです。**あなたの番です。勝てる溝をなぞりましょう。なければ□にチェックしましょう**。x、y、zは、左、横、右の溝の本数です。
sheet-bar-scan = 読み取って遊ぶ
sheet-none = 勝てる手なし
sheet-bar-key = 勝てる溝をすべて太線で示しています。どれを選んでも正解です。x3は、その向きの溝を3本残す手を表します。
sheet-cut = { $cut }で{ $bar }が残る
sheet-no-cut = 勝てる手はありません。
sheet-bag-task =
    { $rule ->
        [restart] 袋にチョコが入っています。中身は**ミルク{ $milk }個とダーク{ $dark }個**です。見ないで1個引いて食べ、同じ種類が続く間は食べ続けます。違う種類が出たら袋に戻し、次はどちらが出ても食べます。最後の1個はミルクになるでしょうか？
       *[match] 袋にチョコが入っています。中身は**ミルク{ $milk }個とダーク{ $dark }個**です。見ないで1個引いて食べ、同じ種類が続く間は食べ続けます。違う種類が出たら袋に戻し、今度はその種類が出たら食べます。最後の1個はミルクになるでしょうか？
    }
sheet-bag-scan = 読み取って袋を開く
sheet-guess = 1\. 予想しよう
sheet-guess-task = 最後がミルクになる確率（%）
sheet-guess-why = そう考えた理由を書きましょう。
sheet-tally = 2\. 記録しよう
sheet-tally-task = { $bags }袋食べて、それぞれ最後の1個の種類にチェックしましょう。
sheet-total = 合計
sheet-compare = 3\. 比べよう
sheet-milk-endings = 最後がミルク
sheet-bags = 袋の数
sheet-share = 割合（%）
sheet-me = 自分
sheet-class = クラス
sheet-exact-task = 正確な確率（%）
sheet-compare-why = 正確な確率に近いのは、自分の割合とクラスの割合のどちらだと思いますか？それはなぜですか？
sheet-guess-uneven = 多くの生徒は、袋の中のミルクの割合を答えます。しかし、多い種類は長く連続して食べられ、少ない種類は連続しにくいので、袋の中身が減るにつれて差が縮まります。
sheet-guess-even = どちらの種類も同じ数で、ルールの扱いも同じなので、有利不利はありません。
sheet-bag-key-one-kind = この袋には1種類しか入っていないので、運は関係ありません。最後がミルクになる確率は **{ $chance }** で、全員が{ $bags }袋中{ $endings }袋になります。実験にするには、両方の種類を入れてください。
sheet-bag-key =
    __正確な確率__：ミルク{ $milk }個、ダーク{ $dark }個で最後がミルクになる確率は **{ $chance }** です。

    __予想__：{ $guess }

    __記録__：{ $bags }袋のうち、最後がミルクになるのは平均{ $mean }袋です。9割以上の生徒が**{ $least }～{ $most }袋**の範囲に入ります。

    __比較__：ふつうはクラスの割合のほうが近くなります。偶然によるばらつきは袋の数の平方根に反比例するので、25人分を合わせると、精度は1人のときの5倍になります。

plan-minutes = { $count }分
plan-start = 始める
plan-previous = 前へ：{ $name }
plan-next = 次へ：{ $name }
plan-end = 指導案を終える
plan-bar = 指導案：必勝法と二進法
plan-bar-play = プロジェクターに映して、**クラス全員で最強のコンピュータと対戦**します。負けたのは運が悪かったからでしょうか？
plan-bar-play-name = みんなで対戦
plan-bar-copy = **まねをする作戦を見つけます**。手番の人が必ず負けるのはどんな形か、問いかけます。
plan-bar-copy-name = まねをする作戦
plan-bar-binary = **本数を4、2、1に分け**、ブロックをペアにします。なぜいつもうまくいくのかを考えさせます。
plan-bar-binary-name = ブロックと二進法
plan-bar-sheet = 端末を使わずに**ワークシート**に取り組みます。2人1組で、おたがいの手を二進法で確かめます。
plan-bar-sheet-name = ワークシート
plan-bar-finale = 新しい板チョコで、**全員が最強の相手に勝ちます**。
plan-bar-finale-name = 最強の相手に勝つ
plan-bag = 指導案：統計的確率と数学的確率
plan-bag-show = プロジェクターに映して**全員で1袋食べてみて**、予想を出し合います。
plan-bag-show-name = みんなで1袋
plan-bag-eat = **各自で予想し、10袋食べます**。このリンクは答えの手前で止まります。
plan-bag-eat-name = 各自で10袋
plan-bag-pool = **結果を集計します**。なぜ人によって違うのでしょうか？仮想クラスと比べてから、確率を見せます。
plan-bag-pool-name = 結果の集計
plan-bag-tree = 樹形図を使って**小さな袋の確率を計算**し、正確な答えにたどり着きます。
plan-bag-tree-name = 正確な答え
plan-bag-million = **100万袋**の実験で、その答えに近づく様子を見ます。クラスでは何袋食べる必要があるでしょうか？
plan-bag-million-name = 100万袋
