table-column =
    { $column ->
        [aim_a] Aの最善手
        [aim_b] Bの最善手
        [bags] 袋の数
        [bowl_a] Aの皿
        [bowl_b] Bの皿
        [centre] 中央
        [chance] 確率
        [chance_match] 確率（引き継ぎ）
        [chance_restart] 確率（リセット）
        [claim] 仮説
        [class] クラス
        [colour] 色
        [dark] ダーク
        [estimate] 推定値
        [grundy] グランディ数
        [hundred] 何回目の100袋
        [its_grabs] 相手がつかんだ回数
        [its_peas] 相手の豆
        [its_steals] 相手が奪った回数
        [milk] ミルク
        [milk_endings] 最後がミルク
        [odds_a] Aの勝ち
        [odds_b] Bの勝ち
        [odds_tie] 引き分け
        [outcome] 勝敗
        [peas] 豆の数
        [pupil] 生徒
        [score_a] Aの得点
        [score_b] Bの得点
        [seconds] 秒
        [trials] 食べた袋の数
        [verdict] 判定
        [wilson_high] 95%区間の上限
        [wilson_low] 95%区間の下限
        [your_grabs] 自分がつかんだ回数
        [your_peas] 自分の豆
        [your_steals] 自分が奪った回数
       *[letter] { $column }
    }
table-word =
    { $word ->
        [a] A
        [b] B
        [either] どちらでも
        [endless] 終わらない
        [fails] 不成立
        [holds] 成立
        [real] 実際
        [simulated] 仮想
        [steal] 奪う
        [take] 取る
        [tie] 引き分け
       *[letter] { $word }
    }
