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
learn-bag-one = Pruébalo: **saca** bombones hasta vaciar la bolsa. El primero siempre se come. Después, cada uno debe ser **igual** al anterior; si no, vuelve a la bolsa.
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
learn-bag-streaks =
    { $dark ->
        [one] ¿Por qué casi la mitad? Esta bolsa tiene { $milk } de leche y { $dark } oscuro. Fíjate en las **rachas**: muchos bombones seguidos del mismo tipo.
       *[other] ¿Por qué casi la mitad? Esta bolsa tiene { $milk } de leche y { $dark } oscuros. Fíjate en las **rachas**: muchos bombones seguidos del mismo tipo.
    }
learn-bag-eat-most = Comer casi toda
learn-bag-streak-lengths =
    { $dark ->
        [one] Rachas más largas: { $dark } oscuro, { $milk } de leche.
       *[other] Rachas más largas: { $dark } oscuros, { $milk } de leche.
    }
learn-bag-streaks-evened = En este ejemplo, los de leche pasaron del { $before } al **{ $after }**: el tipo abundante se repite y se gasta antes.
learn-bag-streaks-unlucky = Los de leche pasaron del { $before } al **{ $after }**. La bolsa tiende a equilibrarse, pero el azar influye. Prueba de nuevo.
learn-bag-share = De leche: { $share } de lo que queda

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
learn-bag-loop = Imagina { $count } bolsas en «toca oscuro»: { $milk } tienen final de leche, { $dark } tiene final oscuro y { $again } vuelve al mismo punto. Cuando todas terminen, ¿qué fracción tendrá final de leche?
learn-bag-loop-low = Olvidas las bolsas que vuelven. Algunas también tienen final de leche.
learn-bag-loop-high = Así cuentas como de leche todas las que vuelven. Pero algunas tienen final oscuro.
learn-bag-loop-done = En cada vuelta hay { $times } finales de leche por cada final oscuro. El bucle nunca cambia eso, así que la fracción con final de leche es **{ $chance }**.

learn-bag-product-title = La bolsa diminuta, resuelta
learn-bag-product = Volvamos al inicio: { $reach } de las bolsas llegan a «toca oscuro», y { $then } de ellas tienen final de leche. ¿Qué fracción del total es eso?
learn-bag-product-wrong = Calcula { $then } de { $reach }: multiplica los dos numeradores y los dos denominadores.
learn-bag-product-high = Olvidas las bolsas en las que el primero fue de leche. Esas nunca llegan ahí.
learn-bag-product-done = { $reach } × { $then } = **{ $all }**, o sea, { $chance }. No llega a la mitad: las rachas ayudan al tipo escaso, pero puede que te lo comas a la primera.

learn-bag-exact-title = La respuesta exacta
learn-bag-exact =
    { $dark ->
        [one] Nuestra primera bolsa, con { $milk } de leche y { $dark } oscuro, tiene un árbol mucho mayor, lleno de bucles. La máquina lo resuelve de la misma manera.
       *[other] Nuestra primera bolsa, con { $milk } de leche y { $dark } oscuros, tiene un árbol mucho mayor, lleno de bucles. La máquina lo resuelve de la misma manera.
    }
learn-bag-exact-done = La probabilidad es **{ $chance }**: unas { $count } bolsas de cada 100.
learn-bag-guess-low = Dijiste { $guess }. ¡Los de leche duran más de lo que parece!
learn-bag-guess-high = Dijiste { $guess }. A los de leche les va bien, pero no tanto.
learn-bag-guess-close = Dijiste { $guess }: ¡muy cerca!

learn-bag-twist-title = Una variante
learn-bag-twist = El acertijo original, de la columna de prensa Riddler, cambia una regla: tras devolver un bombón, te comes el siguiente, sea del tipo que sea. ¿Importa eso?
learn-bag-twist-done = ¡Sí importa! Con la regla del Riddler, la probabilidad no es { $matching }, sino **exactamente { $restart }**, en cualquier bolsa con ambos tipos. La página completa explica por qué.

learn-bag-end = Las rachas equilibran la bolsa, así que el tipo escaso queda para el final casi la mitad de las veces. En la página completa puedes llenar la bolsa a tu gusto y probar las dos reglas.
