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
learn-gasket-dots-done = Dos comparten lugar, así que { $bars } barras dan { $dots } puntos.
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
learn-gasket-picture = { $count } puntos en un triángulo

learn-gasket-cloud-title = Una nube
learn-gasket-cloud = Ahora x, y, z son tres direcciones del espacio. Cada barra perdedora tiene su propio punto en una nube. Desde cierto ángulo, es nuestro dibujo plano.
learn-gasket-cloud-name = Barras perdedoras, hasta { $side } ranuras por lado
learn-gasket-cloud-hint = Arrastra para girarla.
learn-gasket-turn = Girar a ese ángulo
learn-gasket-cloud-done = Desde este ángulo, z − x indica qué lado es más largo, como antes. Unos puntos tapan a otros: { $bars } barras caen en { $dots } lugares.

learn-gasket-pascal-title = El triángulo de Pascal
learn-gasket-pascal = Ahora, algo sin chocolate: el **triángulo de Pascal**. Cada número es la suma de los dos que tiene justo encima. ¿Qué número falta?
learn-gasket-pascal-wrong = Justo encima del hueco están { $left } y { $right }. Súmalos.
learn-gasket-pascal-done = { $left } + { $right } = { $sum }. Cada fila sale de la anterior, y así sin fin.
learn-pascal-name = Las primeras { $count } filas del triángulo de Pascal.
learn-pascal-row = Fila { $number }: { $entries }.
learn-pascal-gap = un hueco

learn-gasket-odd-title = Los impares
learn-gasket-odd = En el triángulo de Pascal hay números pares e impares. ¿Dónde están los impares?
learn-gasket-mark-odd = Colorear los impares
learn-gasket-odd-marked = { $count } números impares, con huecos entre ellos. ¿Te suena esa figura?
learn-gasket-lay-over = Poner encima los puntos
learn-gasket-odd-done = Los anillos son los { $count } puntos de nuestras barras perdedoras. **Cada uno cae en un número impar**, y ningún impar queda libre.

learn-gasket-end = Las barras perdedoras y los impares de Pascal crecen igual: al duplicar el tamaño salen tres copias. En la página completa, gira una nube mucho mayor y toca un punto para jugar con su barra.
