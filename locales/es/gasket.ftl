gasket-lede = Cada punto es una barra de chocolate que hace perder a quien tiene que cortarla.

gasket-plot = Las barras perdedoras
gasket-plot-title = Todas las barras perdedoras, hasta el tamaño { $n }
gasket-title-copies-flat = En plano, una copia se oculta tras otra
gasket-title-copies = El doble de tamaño son cuatro copias
gasket-title-of-family = Barras perdedoras de la familia { $k }, hasta el tamaño { $n }
gasket-hint = Arrastra para girar. Toca un punto.
gasket-near = cerca
gasket-far = lejos
gasket-dots = perdedoras
gasket-game = tu partida
gasket-path-start = inicio { $bar }
gasket-spot = En { $bar } pierde quien tiene el turno
gasket-summary-cloud = Las { $count } barras perdedoras con x, z hasta { $n } para k = { $k }, en tres dimensiones, con el eje y hacia abajo.
gasket-summary-flat = Las { $count } barras perdedoras con x, z hasta { $n } para k = { $k }, en vista plana, con z − x en horizontal y el eje y hacia abajo.
gasket-summary-copies = Sin contar la pieza amarga sola, son cuatro copias de la nube de tamaño { $half }. En plano, una queda detrás de otra, y se ven tres.
gasket-summary-game =
    { $cuts ->
        [one] Las atraviesa una partida de 1 corte desde { $bar }.
       *[other] Las atraviesa una partida de { $cuts } cortes desde { $bar }.
    }
gasket-turn = Girar hasta el fractal
gasket-back = Volver a la nube
gasket-labels = Rótulos
gasket-double = Duplicar
gasket-double-note = «Duplicar» funciona si k es 1 y n es 1, 2, 4, 8, etc.

gasket-example = Una barra son tres números, que cuentan sus ranuras. Esta es **{ $bar }**: si cortas un lado, tu rival corta el otro.
gasket-picked = **{ $bar }** hace perder a quien tiene que cortarla.
gasket-picked-tile = **{ $bar }** es solo la pieza amarga. Quien la recibe ya perdió.
gasket-picked-large = **{ $bar }** hace perder a quien tiene que cortarla. Es demasiado grande para dibujarla o jugar con ella: x, z llegan hasta { $limit }.
gasket-play = Jugar con ella
gasket-put-down = Soltarla

gasket-n = Tamaño n
gasket-k = Familia k
gasket-fields-note = n es el máximo de ranuras por lado. Cuanto mayor es k, más bajas son las barras.
gasket-count = Barras perdedoras
gasket-out-of = de { $count } barras con x, z hasta { $n }
gasket-path-note = La línea es tu partida. Sus puntos rellenos son barras perdedoras, y los vacíos, ganadoras.
gasket-no-path = Juega una partida en la página de la barra y la verás dibujada en la nube.
gasket-path-hidden = Ahora no se muestra aquí tu partida de la página de la barra.
gasket-show-path = Mostrar la partida
gasket-hide-path = Ocultar la partida
gasket-camera = Girar y acercar con botones
gasket-zoom-in = Acercar
gasket-zoom-out = Alejar
gasket-turn-left = A la izquierda
gasket-turn-right = A la derecha
gasket-reset = Vista inicial

gasket-question = Vista desde el ángulo justo, ¿qué figura forma esta nube?
gasket-shape-solid = Triángulo lleno
gasket-shape-holes = Triángulo con huecos
gasket-shape-chequers = Tablero de ajedrez
gasket-shape-scatter = Ningún patrón
gasket-answer = Con k = { $k } es **un triángulo lleno de huecos**, que también son triángulos: el triángulo de Sierpinski.
gasket-answer-even = Con k = { $k }, **nadie conoce una regla** para el patrón. Con k = 1 es un triángulo lleno de huecos: el triángulo de Sierpinski.

gasket-why = ¿Por qué un fractal?
gasket-why-copies = Al duplicar el tamaño n, la vista plana contiene **tres copias** de lo que había antes: una arriba y dos abajo. La figura que sale de repetir esto una y otra vez es un fractal: el *triángulo de Sierpinski*.
gasket-stage =
    { $count ->
        [one] { $count } lugar con n = { $n }
       *[other] { $count } lugares con n = { $n }
    }
gasket-why-columns =
    Veamos por qué. Con k = 1, separa x−1 y z−1 en bloques de 1, 2, 4, etc. Una barra es perdedora si su altura (y) está formada justo por los bloques que esos dos no comparten. La vista plana solo muestra su altura (y) y la diferencia entre sus lados (z − x).

    Ahora permite un bloque más grande. Si lo reciben los dos lados, o ninguno, el punto no se mueve. Si lo recibe solo un lado, la altura también lo recibe, así que el punto baja esa distancia y se desplaza otro tanto a la izquierda o a la derecha. Esas son las tres copias.
gasket-why-counts = Con n = { $n }, las { $points } barras que hay aparte de la pieza amarga caen en solo { $spots } lugares: los números impares de las primeras { $n } filas del triángulo de Pascal. Al duplicar n, las barras se multiplican por cuatro, pero los lugares, por tres.
gasket-why-odd = Con k = { $k } los bloques se emparejan igual. Pero la altura (y) no puede pasar de (x + z) ÷ { $k }, así que quedan menos puntos y la figura es más pequeña.
gasket-why-even = Ese razonamiento exige que k sea impar. Para k = { $k } no se conoce ninguna regla, y estos puntos salen de probar todas las partidas.
