learn-bag-guess = Saca un bombón sin mirar y cómetelo. ¿Sale otro igual? Cómetelo también. ¿Sale uno distinto? Devuélvelo: ahora toca comer ese tipo. De 100 bolsas, ¿en cuántas será de leche el último bombón?
learn-bag-key =
    { $kind ->
        [milk] { $count } de leche
       *[dark]
            { $count ->
                [one] { $count } oscuro
               *[other] { $count } oscuros
            }
    }
learn-bag-name =
    { $dark ->
        [one] Una bolsa de bombones: { $milk } de leche y { $dark } oscuro
       *[other] Una bolsa de bombones: { $milk } de leche y { $dark } oscuros
    }
learn-guess-label = Predicción
learn-guess-button = Esa es mi predicción
learn-guess-noted = Tu predicción: **{ $count } de 100**. Luego volveremos a ella.

learn-bag-one-title = Una bolsa
learn-bag-one = Pruébalo: **toca la bolsa** para sacar bombones hasta vaciarla. El primero siempre se come. Después, cada uno debe ser **igual** al anterior; si no, vuelve a la bolsa.
learn-eat-done = Pero una sola bolsa nos dice muy poco.

learn-bag-ten-title = Diez bolsas
learn-bag-ten = Cada fila es una bolsa, con sus bombones en el orden en que se comen. Los de leche son los redondos. ¿En cuántas será de leche el último?
learn-bag-eat = Comer { $count } bolsas
learn-bag-ten-done = El último fue de leche en **{ $milk } de { $count }**. Repítelo: con tan pocas bolsas, el azar influye mucho.
learn-bag-rows = { $count } bolsas, una por fila. Por ahora, el último fue de leche en { $milk }.

learn-bag-hundreds-title = Cientos de bolsas
learn-bag-hundreds = La máquina se come 100 bolsas y cuenta en cuántas el último es de leche. Lo marca con un punto y lo repite una y otra vez.
learn-bag-first-dot = El último fue de leche en **{ $milk } de estas 100**. ¿Saldrá igual con otras cien?
learn-bag-more-hundreds = Repetir { $count } veces
learn-bag-hundreds-done = El azar reparte los puntos entre { $least } y { $most }. Pero se amontonan cerca de **{ $mean }**: ¡casi la mitad, aunque la mayoría de los bombones son oscuros!
learn-bag-plain-title = ¿Por qué no { $share }?
learn-bag-plain = Casi todos dicen { $share }, porque { $milk } de los { $total } son de leche. Eso vale para una bolsa **simple**, donde comes lo que sacas. Fíjate en los de leche.
learn-bag-plain-one = Comer una de cada
learn-bag-plain-many = Comer { $count } de cada
learn-bag-plain-seen = En este ejemplo, la bolsa simple perdió los de leche en cuanto salieron. La otra **devolvió uno de leche { $count } veces**, y por eso duró. ¿Fue solo suerte?
learn-bag-plain-done = Simple: **{ $plain }**. Con la regla: **{ $matching }**. Tras uno oscuro, el de leche solo se come si sale **dos veces seguidas**. Al tipo escaso rara vez le pasa, y dura.
learn-bag-side =
    { $kind ->
        [plain] Bolsa simple
       *[matching] Con la regla
    }
learn-bag-side-tally = Leche al final: { $milk } de { $count }
learn-dots = Finales de leche en cada cien bolsas
learn-dots-title = { $count } bolsas comidas
learn-dots-across = Finales de leche, de 100
learn-dots-up = Cuántas veces
learn-dots-dot = 1 punto = 100 bolsas
learn-dots-guess = dijiste: { $count }
learn-dots-exact = exacto: { $count }
learn-dots-empty = Aún no se ha comido ninguna bolsa.
learn-dots-summary =
    { $count ->
        [one] Un punto, en { $least } finales de leche de 100.
       *[other] { $count } puntos, entre { $least } y { $most } finales de leche de 100.
    }
learn-dots-spot =
    { $count ->
        [one] 1 punto en { $endings } de 100
       *[other] { $count } puntos en { $endings } de 100
    }

learn-bag-streaks-title = Rachas
learn-bag-streaks = Devolver protege al tipo escaso hasta que los dos se igualan. Por eso la probabilidad ronda la mitad. Esta bolsa tiene { $milk } de leche y { $dark } oscuros. Fíjate en las **rachas**: un tipo, muchas veces seguidas.
learn-bag-eat-most = Comer casi toda
learn-bag-streak-lengths =
    { $dark ->
        [one] Rachas más largas: { $dark } oscuro, { $milk } de leche.
       *[other] Rachas más largas: { $dark } oscuros, { $milk } de leche.
    }
learn-bag-streaks-evened = En este ejemplo, los de leche pasaron del { $before } al **{ $after }**: el tipo abundante se repite y se gasta antes.
learn-bag-streaks-unlucky = Los de leche pasaron del { $before } al **{ $after }**. La bolsa tiende a equilibrarse, pero el azar influye. Prueba de nuevo.
learn-bag-share = De leche: { $share } de lo que queda
learn-bag-rare-title = Ya sabes por qué
learn-bag-rare = Otra predicción, con lo que ya sabes. Esta bolsa tiene { $milk } de leche y **{ $dark } oscuros**. De 100 bolsas así, ¿en cuántas, más o menos, es de leche el último bombón?
learn-bag-rare-low = Eso vale para una bolsa normal. Aquí los de leche vuelven una y otra vez mientras se comen los oscuros.
learn-bag-rare-high = Los de leche solo se salvan mientras son escasos. Cuando los dos tipos se igualan, ninguno tiene ventaja.
learn-bag-rare-done = Unas **{ $count }**: ¡sigue siendo casi la mitad! Por desigual que sea la bolsa, devolver la iguala. Ese es todo el secreto.
learn-bag-chapter = Cálculo exacto (opcional)
learn-bag-offer = Calcúlalo con fracciones ({ $minutes } min)

learn-bag-tree-title = Un árbol
learn-bag-tree =
    { $dark ->
        [one] Para una respuesta exacta, usemos una bolsa diminuta: { $milk } de leche y { $dark } oscuro. Dibujaremos una rama por cada cosa que puede pasar, con su probabilidad.
       *[other] Para una respuesta exacta, usemos una bolsa diminuta: { $milk } de leche y { $dark } oscuros. Dibujaremos una rama por cada cosa que puede pasar, con su probabilidad.
    }
learn-bag-branch = Ver qué sale
learn-bag-tree-first = Con probabilidad { $chance }, te comes primero el único de leche, y el último será oscuro. Si no, queda uno de cada tipo.
learn-bag-tree-second = Si sale oscuro, te lo comes, y el último es de leche. Si sale de leche, lo devuelves: ahora toca ese tipo.
learn-bag-tree-loop = Si sale de leche, el último es oscuro. Si sale oscuro, lo devuelves. Pero ahí ya estuvimos: ¡es un **bucle**!
learn-tree-match =
    { $kind ->
        [milk] toca leche
        [dark] toca oscuro
       *[nothing] inicio
    }
learn-tree-eaten = comido
learn-tree-back = devuelto
learn-tree-ends =
    { $kind ->
        [milk] final de leche
       *[dark] final oscuro
    }
learn-tree-in-the-end = a la larga
learn-tree-name = Un árbol con lo que puede salir de una bolsa diminuta.
learn-tree-fork =
    { $dark ->
        [one] Con { $milk } de leche y { $dark } oscuro, en «{ $state }»: hay { $ending } con probabilidad { $chance }. Si no, se pasa a «{ $next }».
       *[other] Con { $milk } de leche y { $dark } oscuros, en «{ $state }»: hay { $ending } con probabilidad { $chance }. Si no, se pasa a «{ $next }».
    }

learn-bag-loop-title = El bucle
learn-bag-loop = Sigue a { $count } bolsas por ese bucle. Las doradas tienen final de leche, y la que vuelve solo lo intenta de nuevo. Cuando todas terminen, ¿qué fracción tendrá final de leche?
learn-bag-loop-low = Olvidas las bolsas que vuelven. Algunas también tienen final de leche.
learn-bag-loop-high = Así cuentas como de leche todas las que vuelven. Pero algunas tienen final oscuro.
learn-bag-loop-done = En cada vuelta hay { $times } finales de leche por cada final oscuro. El bucle nunca cambia eso, así que la fracción con final de leche es **{ $chance }**.
learn-fates-start = { $count } bolsas, y toca oscuro
learn-fates-dark = { $count } comen oscuro: { $milk } acaban en leche
learn-fates-milk = 1 come el de leche: acaba en oscuro
learn-fates-loop =
    { $count ->
        [one] 1 devuelve dos veces y recomienza
       *[other] { $count } devuelven dos veces y recomienzan
    }

learn-bag-product-title = La bolsa diminuta, resuelta
learn-bag-product = Volvamos al inicio: { $reach } de las bolsas llegan a «toca oscuro», y { $then } de ellas tienen final de leche. ¿Qué fracción del total es eso?
learn-bag-product-wrong = Calcula { $then } de { $reach }: multiplica los dos numeradores y los dos denominadores.
learn-bag-product-high = Olvidas las bolsas en las que el primero fue de leche. Esas nunca llegan ahí.
learn-bag-product-done = { $reach } × { $then } = **{ $all }**, o sea, { $chance }. No llega a la mitad: las rachas ayudan al tipo escaso, pero puede que te lo comas a la primera.
learn-table-title = Una tabla de bolsas
learn-table-name = La probabilidad de terminar en leche, para cada bolsa
learn-table-edges = Una bolsa mayor tiene un árbol enorme, pero comer lleva a bolsas menores. Anotemos en una tabla la probabilidad de terminar en leche. ¿Cuál es con 1 de leche y ningún oscuro?
learn-table-edges-wrong = El único bombón es de leche, así que seguro que es el último. Lo seguro tiene probabilidad 1.
learn-table-edges-done = Si solo hay de leche, la probabilidad es **1**: es seguro. Si solo hay oscuros, es **0**. Eso llena dos bordes de la tabla.
learn-table-even-title = Uno de cada
learn-table-even = Si quedan ambos tipos, importa cuál toca. Viste esta bolsa en el bucle del árbol: 1 de leche, 1 oscuro y toca **oscuro**. ¿Qué probabilidad tenía de terminar en leche?
learn-table-even-wrong = Si toca oscuro, es más fácil que el oscuro se coma primero. En el bucle, el de leche quedaba último el doble de veces.
learn-table-even-done = Si toca leche es al revés: { $milk }. La casilla guarda ambas en pequeño. Su número grande, { $fresh }, es para la bolsa nueva, sin nada que igualar.
learn-table-neighbours-title = Desde dos vecinas
learn-table-neighbours = Otra vez la bolsa diminuta. Si comes leche primero ({ $milk }), queda la bolsa de la **izquierda**, que vale { $left }. Si comes oscuro ({ $dark }), la de **abajo**, y toca oscuro: vale { $below }. ¿Total?
learn-table-sum = { $sum } = **{ $chance }**.
learn-table-sum-wrong = Multiplica la probabilidad de cada tipo por el número marcado al que lleva, y suma: { $sum }.
learn-table-neighbours-done = Es la respuesta del árbol, con solo dos vecinas.
learn-table-new-title = Una bolsa nueva
learn-table-new = Ahora 2 de leche y 1 oscuro, sin árbol. Si comes leche primero ({ $milk }), vas a la izquierda, y toca leche. Si comes oscuro ({ $dark }), vas abajo. Usa los dos números marcados.
learn-table-new-done = Resolviste una bolsa sin su árbol. Todas las casillas salen así.
learn-table-loop-title = Los números pequeños
learn-table-loop = Otra vez la bolsa diminuta, pero ahora **toca oscuro**. Las doradas tienen final de leche: con uno de cada, viste que son 2 de cada 3. Cuando terminen las { $count }, ¿qué fracción lo tendrá?
learn-table-loop-wrong = Las bolsas que vuelven solo empiezan de nuevo. Cuenta las doradas entre las { $out } que no vuelven.
learn-table-loop-done = { $milk } de las { $out } que salen del bucle terminan en leche; las otras { $back } solo empiezan de nuevo. Así sale cada número pequeño.
learn-table-next-cell = Otra casilla
learn-table-fill = Llenar el resto
learn-table-worked = Leche { $milk }, oscuros { $dark }: { $sum } ≈ **{ $chance }**.
learn-table-reached = Esa es nuestra bolsa: redondeada, pero sin azar.
learn-table-map-title = La tabla en colores
learn-table-map = Es la misma tabla, con colores en vez de números: cuanto más claro, más probable es terminar en leche. Llenaste las dos primeras columnas, hasta el anillo. Toca una casilla para leerla.
learn-table-carry-on = Seguir hasta { $count }
learn-table-map-done = Ese es el **mapa de la página completa**: { $count } bolsas, cada una calculada con sus dos vecinas. Todas están entre el 40% y el 60%.

learn-bag-exact-title = La respuesta exacta
learn-bag-exact = Tu tabla, en porcentajes. Los números pequeños salen de las mismas dos vecinas, resolviendo un bucle como hiciste. Sigamos hasta { $milk } de leche y { $dark } oscuros.
learn-bag-check-title = ¿Coincide?
learn-bag-check = La tabla no usó el azar. Estos puntos son puro azar: cada uno son 100 bolsas, comidas bombón a bombón. ¿Coinciden?
learn-bag-mark-exact = Marcar la respuesta
learn-bag-exact-done = La probabilidad es **{ $chance }**: unas { $count } bolsas de cada 100.
learn-bag-guess-low = Dijiste { $guess }. ¡Los de leche duran más de lo que parece!
learn-bag-guess-high = Dijiste { $guess }. A los de leche les va bien, pero no tanto.
learn-bag-guess-close = Dijiste { $guess }: ¡muy cerca!

learn-bag-twist-title = Una variante
learn-bag-twist = El acertijo original, de la columna de prensa Riddler, cambia una regla: tras devolver un bombón, te comes el siguiente, sea del tipo que sea. ¿Importa eso?
learn-bag-twist-done = ¡Un poco! Nuestra regla da cerca del { $matching }. La del Riddler da **exactamente { $restart }**, con cualquier bolsa que tenga los dos tipos. La página completa tiene ambas reglas y el porqué.

learn-bag-end = Devolver protege al tipo escaso, que queda el último casi la mitad de las veces, por escaso que sea. En la página completa, llena la bolsa como quieras.
