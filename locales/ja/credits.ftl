credits-fold = 出典と証明の状況
credits =
    __板チョコ__ の出典は、Inoue, Nakaoka, Miyadera “A Bitter Chocolate Problem That Satisfies an Inequality”（Wolfram Demonstrations Project）と、Naitoほか “Combinatorial Games and Beautiful Graphs Produced by Them”（Visual Mathematics 11(3), 2009）です。前者は、証明の出典としてYamauchi, Inoue, Tomari（Rose-Hulman Undergraduate Mathematics Journal 10(2), 2009）も挙げています。板チョコの図は、このアプリ独自のものです。

    | k | 負けの形になる条件 | 現状 |
    | --- | --- | --- |
    | 1 | x, z ≥ 1で(x−1) ⊕ y ⊕ (z−1) = 0、または苦いかけらだけ | 証明済み：Naitoほか、定理3.1 |
    | 3, 7, 11 | x ⊕ y ⊕ z = 0 | すべてのk = 4m + 3で証明済み：Miyadera, Manabe, Singh “Generalizations of Two-Dimensional and Three-Dimensional Chocolate Bar Games”（Integers 25, 2025, G3）、定理8 |
    | 5, 9 | k = 1と同じ | 研究室のオートマトンで証明済み。発表された証明は見当たりません |
    | 偶数 | 私たちの知る限り、公式なし | 著者らは未解決としています |

    __袋__ のリセットルールは、FiveThirtyEightのコラムRiddler（2020年10月2日）の問題で、Oakley, Perry（1965）がもとになっています。Rによる解説記事 “Riddler: Can You Eat All The Chocolates?” はこの問題に取り組みましたが、実際に解いたのは引き継ぎルールでした。曲線とヒートマップは、この記事の2つのグラフにならっています。

    __競争__ の一定ペースのモデルと、速いほうが勝つことの証明は、エッセイ “The chopstick game”（2023年3月3日）によります。豆を1個ずつ扱うモデルは、このアプリ独自のものです。
