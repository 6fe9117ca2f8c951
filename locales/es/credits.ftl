credits-fold = Créditos, y quién demostró qué
credits =
    __La barra__ procede de Inoue, Nakaoka y Miyadera, “A Bitter Chocolate Problem That Satisfies an Inequality” (Wolfram Demonstrations Project), y de Naito et al., “Combinatorial Games and Beautiful Graphs Produced by Them” (Visual Mathematics 11(3), 2009). La publicación de Wolfram también atribuye la demostración a Yamauchi, Inoue y Tomari (Rose-Hulman Undergraduate Mathematics Journal 10(2), 2009). El dibujo de la barra es nuestro.

    | k | Una barra es perdedora si | Estado |
    | --- | --- | --- |
    | 1 | (x−1) ⊕ y ⊕ (z−1) = 0 con x, z ≥ 1, o es solo la pieza amarga | Demostrado: Naito et al., teorema 3.1 |
    | 3, 7, 11 | x ⊕ y ⊕ z = 0 | Demostrado para todo k = 4m + 3: Miyadera, Manabe y Singh, “Generalizations of Two-Dimensional and Three-Dimensional Chocolate Bar Games” (Integers 25, 2025, G3), teorema 8 |
    | 5, 9 | igual que para k = 1 | Demostrado con autómatas, en el laboratorio. No hemos visto ninguna demostración publicada |
    | par | no conocemos ninguna fórmula | Problema abierto, según los autores |

    __La bolsa__ con la regla «reiniciar» es el Riddler de FiveThirtyEight del 2 de octubre de 2020, basado en Oakley y Perry (1965). El artículo con código en R “Riddler: Can You Eat All The Chocolates?” se propuso resolverlo, pero resolvió la regla «seguir». La curva y el mapa de calor se basan en sus dos gráficos.

    __La carrera__ a ritmo constante y la demostración de que gana el más rápido proceden del ensayo “The chopstick game” (3 de marzo de 2023). El modelo con garbanzos enteros es nuestro.
