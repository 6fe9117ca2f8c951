# The one place that says who proved what.

credits-fold = Credits, and who proved what
credits =
    __The bar__ is from Inoue, Nakaoka and Miyadera, “A Bitter Chocolate Problem That Satisfies an Inequality” (Wolfram Demonstrations Project), and Naito et al., “Combinatorial Games and Beautiful Graphs Produced by Them” (Visual Mathematics 11(3), 2009). The Demonstration also credits the proof to Yamauchi, Inoue and Tomari (Rose-Hulman Undergraduate Mathematics Journal 10(2), 2009). The drawing of the bar is our own.

    | k | A bar loses when | Standing |
    | --- | --- | --- |
    | 1 | (x−1) ⊕ y ⊕ (z−1) = 0 with x, z ≥ 1, or it is the bitter tile alone | Proved: Naito et al., Theorem 3.1 |
    | 3, 7, 11 | x ⊕ y ⊕ z = 0 | Proved for every k = 4m + 3: Miyadera, Manabe and Singh, “Generalizations of Two-Dimensional and Three-Dimensional Chocolate Bar Games” (Integers 25, 2025, G3), Theorem 8 |
    | 5, 9 | as for k = 1 | Proved by automata, in the lab. We have seen no published proof |
    | even | no formula that we know of | The authors call it open |

    __The bag__ under the restart rule is FiveThirtyEight’s Riddler of 2 October 2020, after Oakley and Perry (1965). The R write-up “Riddler: Can You Eat All The Chocolates?” set out to solve it, and solved the match rule instead. The curve and the heatmap follow its two charts.

    __The race__ at steady rates, and the proof that the faster player wins, are from the essay “The chopstick game” (3 March 2023). The model with whole peas is our own.
