learn-gasket-counts-title = Una barra son tres números
learn-gasket-counts = Por turnos, dos jugadores cortan esta barra por una línea, una **ranura**. Pierde quien se queda con la pieza roja. Tres números describen una barra. Toca cada uno.

learn-gasket-dots-title = De barras a puntos
learn-gasket-dots = Quien tiene que cortar una **barra perdedora** pierde, salvo que el otro falle. Estas son las de hasta { $side } ranuras por lado. Toca cada una para convertirla en un punto.
learn-gasket-dot =
    { $side ->
        [left] Su lado izquierdo es más largo: el punto va a la izquierda. Como y = { $y }, baja una fila.
        [right] Su lado derecho es más largo: el punto va a la derecha. Como y = { $y }, baja una fila.
       *[neither] Sus lados son iguales y tiene y = { $y }: el punto va arriba, en el medio.
    }
learn-gasket-dots-done = El punto da un paso lateral por cada ranura de más. Dos coinciden, así que { $bars } barras dan { $dots } puntos.
learn-gasket-bar = La barra perdedora con x = { $x }, y = { $y }, z = { $z }
learn-gasket-grid =
    { $count ->
        [one] Una cuadrícula con 1 punto
       *[other] Una cuadrícula con { $count } puntos
    }
learn-gasket-left = izq. mayor
learn-gasket-equal = iguales
learn-gasket-right = der. mayor

learn-gasket-guess = Ahora imagina cientos de barras perdedoras más grandes, convertidas en puntos de la misma manera. ¿Qué figura formarán los puntos?
learn-shape =
    { $shape ->
        [solid] Un triángulo lleno
        [outline] Un triángulo vacío
        [holes] Un triángulo con huecos
       *[scatter] Ningún patrón
    }
learn-shape-noted = Tu predicción: **{ $shape }**. Sigue y lo descubrirás.

learn-gasket-double-title = El doble
learn-gasket-double = Las barras perdedoras de hasta { $side } ranuras por lado dan estos { $dots } puntos. ¿Y si permitimos el doble de ranuras?
learn-gasket-double-it = Duplicar
learn-gasket-doubled = Hasta { $side } ranuras: **{ $dots } puntos**.
learn-gasket-copies = El dibujo anterior se queda, y de él salen dos copias.
learn-gasket-copies-again = Otra vez tres copias, con un hueco entre ellas.
learn-gasket-named =
    { $guess ->
        [holes] Esta figura con cada vez más huecos es un fractal: el **triángulo de Sierpinski**. ¡Acertaste!
        [none] Esta figura con cada vez más huecos es un fractal: el **triángulo de Sierpinski**.
       *[other] Esta figura con cada vez más huecos es un fractal: el **triángulo de Sierpinski**. ¡No era lo que esperabas!
    }
learn-gasket-why-title = ¿Por qué tres?
learn-gasket-blocks = Mira dentro de una barra perdedora. Si cortas una ranura gris, el rival se lleva el resto. Cuenta solo las demás: los **números seguros**, x−1, y, z−1. Toca cada fila para separarla.
learn-gasket-blocks-done = Todo número se separa en **bloques** de 1, 2, 4, 8…, sin repetir tamaño.
learn-gasket-pair = Dos bloques del mismo tamaño pueden ser **pareja**. Toca un bloque y luego su pareja. ¿Sobra algún bloque en esta barra perdedora?
learn-new-block-title = Un bloque mayor
learn-new-block = El anillo es el punto de esa barra. Al duplicar cabe un bloque nuevo, el **{ $size }**. Toca para dárselo a algunas filas. Halla todas las formas de que nada sobre.
learn-new-block-one = Un { $size } solo no tiene pareja: esta barra no es perdedora y no tiene punto. Dale un { $size } a otra fila.
learn-new-block-three = De tres bloques de { $size } sobra uno, así que esta barra no tiene punto. Toca uno para quitarlo.
learn-new-block-moved =
    { $way ->
        [left] **Izquierda y horizontal:** el punto baja { $size } filas y va a la izquierda, el lado que creció. Todos pueden hacerlo: sale una copia.
        [right] **Derecha y horizontal:** el punto baja { $size } filas y va a la derecha, el lado que creció. Todos pueden hacerlo: sale una copia.
        [behind] **Ambos lados:** crecen igual y el valor de y no cambia, así que el punto no se mueve. Esta copia se esconde tras la primera.
       *[none] **Sin bloque nuevo:** es la barra de antes, en el dibujo de antes.
    }
learn-new-block-more =
    { $count ->
        [one] Falta 1 forma.
       *[other] Faltan { $count } formas.
    }
learn-new-block-all = Ya están todas.
learn-new-block-label =
    { $way ->
        [left] izq. + horiz.
        [right] der. + horiz.
        [behind] ambos lados
       *[none] sin bloque
    }
learn-new-block-picture = Copias del triángulo pequeño de puntos hasta ahora: { $count }.
learn-gasket-four-title = Cuenta las copias
learn-gasket-four = El bloque nuevo va a dos de las tres filas, o a ninguna. Cada opción copia todas las barras perdedoras de antes. ¿Cuántas copias son, contando la original?
learn-gasket-four-two = Bajan dos copias. Pero la original se queda, y hay otra más. Cuenta los rótulos.
learn-gasket-four-three = Tres son las que se ven. Hay otra escondida.
learn-gasket-four-done = Hay **cuatro** copias, pero una se esconde tras la primera y el dibujo muestra **tres**. En el centro no cae nada. El bloque siguiente, el 8, lo repite todo.
learn-gasket-picture = { $count } puntos en un triángulo

learn-gasket-cloud-title = Una nube
learn-gasket-cloud = Para ver las copias ocultas, x, y, z serán tres direcciones del espacio. Cada barra perdedora tiene su punto en una nube. Desde cierto ángulo, es nuestro dibujo plano.
learn-gasket-cloud-name = Barras perdedoras, hasta { $side } ranuras por lado
learn-gasket-cloud-hint = Arrastra para girarla.
learn-gasket-turn = Girar a ese ángulo
learn-gasket-cloud-done = Cada duplicación da cuatro copias en la nube y tres en el dibujo. Así, **{ $bars }** barras, 4×4×4×4×4, caen en **{ $dots }** lugares, 3×3×3×3×3.

learn-gasket-pascal-title = Extra: el triángulo de Pascal
learn-gasket-pascal = Ahora, algo sin chocolate: el **triángulo de Pascal**. Cada número es la suma de los dos que tiene justo encima. ¿Qué número falta?
learn-gasket-pascal-wrong = Justo encima del hueco están { $left } y { $right }. Súmalos.
learn-gasket-pascal-done = { $left } + { $right } = { $sum }. Cada fila sale de la anterior, y así sin fin.
learn-pascal-name = Las primeras { $count } filas del triángulo de Pascal.
learn-pascal-row = Fila { $number }: { $entries }.
learn-pascal-gap = un hueco

learn-gasket-odd-title = Extra: los impares
learn-gasket-odd = En el triángulo de Pascal hay números pares e impares. ¿Dónde están los impares?
learn-gasket-mark-odd = Colorear los impares
learn-gasket-odd-marked = { $count } números impares, con huecos entre ellos. ¿Te suena esa figura?
learn-gasket-lay-over = Poner encima los puntos
learn-gasket-odd-done = **Nuestros { $count } puntos caen todos en impares.** Los impares de Pascal también se triplican: una fila con solo dos inicia dos copias de todo lo anterior.

learn-gasket-end = Los bloques de una barra perdedora van en parejas. Un bloque mayor va a dos filas o a ninguna: cuatro copias, y una se esconde. En la página completa, gira una nube mucho mayor.
