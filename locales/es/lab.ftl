lab-lede = Escribe un juego y una afirmación sobre sus posiciones perdedoras P o sus valores de Grundy G. Pruébala y luego demuéstrala.
lab-to-gallery = Ejemplos

lab-formulas = El juego y la afirmación
lab-kind = El tipo de juego
lab-kind-bar = Una barra
lab-kind-heaps = Cualquier juego
lab-moves = Jugadas
lab-options-from = Desde { $from } se puede jugar a { $options }.
lab-no-options = Desde { $from } no hay jugadas.
lab-and-more = { $first } y { $count } más
lab-not-looked-for = Los autómatas no pueden leer una de estas jugadas, así que no se buscaron las que aumentan el total. La tabla omite cualquiera de ellas.
lab-raises-total = Ninguna jugada puede aumentar el total, y este juego tiene una de { $from } a { $to }.
lab-circle = Toda partida debe terminar, y esta puede dar vueltas sin fin: { $circle }.
lab-no-table = Este juego no tiene tabla.
lab-shape = Forma
lab-claim = Afirmación
lab-claim-placeholder = p. ej., G = x xor y xor z
lab-where = Condición
lab-where-placeholder = opcional; p. ej., x = 0
lab-cubes = La barra { $bar } de esta forma, en cubos
lab-still-in-force = Sigue en uso la última válida.
lab-scope =
    { $play ->
        [misere] { $size } ≤ { $n }, juego misère
        [pass] { $size } ≤ { $n }, con un pase
       *[normal] { $size } ≤ { $n }, juego normal
    }
lab-signs = Signos para escribir
lab-sign-xor = XOR (suma nim)
lab-sign-iff = si y solo si
lab-sign-implies = implica
lab-sign-unequal = distinto de
lab-sign-at-most = menor o igual que
lab-sign-at-least = mayor o igual que
lab-sign-squared = al cuadrado
lab-sign-floor = redondeado hacia abajo

lab-verdict = El veredicto
lab-holds = Se cumple, por ahora
lab-fails = Falla por primera vez en { $bar }
lab-empty = No hay posiciones que comprobar
lab-searched = La búsqueda en posiciones pequeñas
lab-no-claim = No hay nada que comprobar
lab-subject = La afirmación `{ $claim }`, para `{ $shape }`.
lab-subject-where = La afirmación `{ $claim }` con `{ $condition }`, para `{ $shape }`.
lab-subject-earlier = **Esto no se refiere al texto rechazado.**
lab-checked = Probadas
lab-failures = Fallos
lab-counterexamples = Los primeros contraejemplos
lab-no-proof = **Una búsqueda no es una demostración.** Se detiene en el tamaño { $n }.
lab-empty-remark = Ninguna posición hasta el tamaño { $n } cumple lo escrito en Condición.
lab-no-claim-remark = Busca un patrón en el mapa y escríbelo como afirmación.
lab-wins-by = { $bar } es ganadora (N): el corte **{ $cut }** deja la posición perdedora { $left }.
lab-wins-by-move = { $bar } es ganadora (N): tiene una jugada a la posición perdedora **{ $left }**.
lab-wins-by-pass = { $bar } es ganadora (N): **pasa**, y queda una posición perdedora, ya sin pase.
lab-wins-as-it-stands = { $bar } es ganadora (N): el otro jugador hizo la última jugada y perdió.
lab-has-no-win =
    { $count ->
        [0] { $bar } es perdedora (P): no tiene jugadas.
        [one] { $bar } es perdedora (P): su única jugada no gana.
       *[other] { $bar } es perdedora (P): **ninguna de sus { $count } jugadas gana**.
    }
lab-has-grundy = G = { $value }.

lab-question = ¿Se cumple esta afirmación en todas las posiciones?
lab-question-open = ¿Qué posiciones de este juego son perdedoras? Piénsalo antes de mirar.
lab-guess-holds = Se cumple
lab-guess-fails = Falla
lab-guess-right-so-far = Correcto, hasta donde llega la búsqueda.
lab-guess-open = La búsqueda no halló fallos, así que solo una demostración puede decidirlo.
lab-guess-answer = La afirmación era { $claim }. { $verdict }.
lab-guess-shown = Los resultados están más abajo.

lab-map = Una sección de la tabla
lab-map-hint = Toca una celda para elegir su posición.
lab-map-title = { $what }, para { $game }
lab-map-at = { $what } en { $plane }
lab-map-grundy = Valor de Grundy
lab-map-outcome = Resultado
lab-map-claim = Afirmación
lab-map-losing = perdedora (P)
lab-map-winning = ganadora (N)
lab-map-holds = se cumple
lab-map-fails = falla
lab-map-untested = sin probar
lab-map-claim-fails = no se cumple
lab-map-summary = Posiciones: { $count }. Perdedoras: { $losing }.
lab-map-summary-slice = La sección { $plane }. { $counts }
lab-map-summary-failing = { $counts } Fallos de la afirmación: { $failing }.
lab-map-summary-picked = { $picked }. { $whole }
lab-map-spot =
    { $outcome ->
        [P] { $bar }: perdedora (P)
       *[N] { $bar }: ganadora (N)
    }
lab-map-spot-colour = color { $value }
lab-slice = Sección
lab-wrap = En filas de
lab-go-on = Seguir
lab-slice-axis = La variable fija en la sección
lab-colour = Color
lab-colour-placeholder = fórmula: G - (x xor y xor z)
lab-save-latex = Guardar LaTeX
lab-latex-limit = LaTeX admite hasta { $columns } columnas y { $rows } filas.

lab-table = La tabla
lab-play = Regla
lab-play-normal = Normal
lab-play-misere = Misère
lab-play-pass = Un pase
lab-play-note =
    { $play ->
        [misere] Pierde quien hace la última jugada.
        [pass] La última jugada gana. Un jugador puede pasar, una sola vez.
       *[normal] Gana quien hace la última jugada.
    }
lab-bars = Posiciones
lab-p-count = Perdedoras (P)
lab-max-grundy = G máximo
lab-save-table = Guardar todo en CSV
lab-table-limit = El CSV admite hasta { $limit } posiciones.
lab-suggest = Sugerir fórmula
lab-suggestion =
    { $count ->
        [0] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, sin excepciones.
        [one] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, con 1 excepción.
       *[other] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, con { $count } excepciones.
    }
lab-no-suggestion = **Ninguna fórmula encaja.** La mejor de (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }, falla demasiado. Excepciones: { $count }. Posiciones perdedoras: { $losing }.
lab-exceptions = Las primeras excepciones
lab-adopt = Probarla en cada posición

lab-picked = La posición { $bar }
lab-options = Sus jugadas, cada una con el valor que deja. Las resaltadas ganan.
lab-more-options = Y { $count } más.
lab-options-name = Sus jugadas
lab-play-it = Jugar
lab-cloud = Las posiciones perdedoras en el espacio
lab-cloud-title = Posiciones perdedoras de { $shape }, n = { $n }
lab-cloud-summary = Las posiciones perdedoras de { $shape } hasta el tamaño { $n }, con el eje y hacia abajo. Total: { $count }.
lab-flatten = Vista plana

lab-game = Una partida
lab-game-rule = Un corte quita todo lo que hay más allá de una ranura, visto desde el cubo rojo.
lab-pass = Pasar
lab-passed =
    { $who ->
        [you] Pasaste. Ya no se puede pasar.
        [computer] La máquina pasó. Ya no se puede pasar.
        [sender] El remitente pasó. Ya no se puede pasar.
        [one] El jugador 1 pasó. Ya no se puede pasar.
       *[two] El jugador 2 pasó. Ya no se puede pasar.
    }
lab-computer-passes = La máquina va a pasar…
lab-bitter-cube = Ese es el **cubo amargo**. Ningún corte lo quita.
lab-close-game = Cerrar la partida
lab-moved =
    { $who ->
        [you] Jugaste a { $position }.
        [computer] La máquina jugó a { $position }.
        [sender] Quien lo envió jugó a { $position }.
        [one] El jugador 1 jugó a { $position }.
       *[two] El jugador 2 jugó a { $position }.
    }
lab-computer-starts = Empieza la máquina.
lab-pick-chocolate = Toca un bombón para quitarlo junto con los siguientes, o desliza un montón.
lab-heap = Montón { $name }
lab-heap-hidden = { $count } sin dibujar
lab-heaps-keys = Los montones. Cambia uno y pulsa Enter para jugar.
lab-choose-move = Elige una jugada
lab-restart = Empezar de nuevo
lab-move-to = Jugar a { $position }
lab-previous-move = Jugada posible anterior
lab-next-move = Jugada posible siguiente
lab-winning-moves = Jugadas ganadoras
lab-start = Posición inicial
lab-moves-so-far = Jugadas hechas

lab-gallery = Empieza con un ejemplo
lab-gallery-fold = Todos los ejemplos, con sus fuentes
lab-gallery-heaps = Juegos con montones
lab-featured-xor = Barra con regla
lab-featured-trap = Barra con trampa
lab-featured-nim = Nim
lab-featured-take = Quita 1, 3 o 4
lab-featured-wythoff = Juego de Wythoff
lab-gallery-note = La propiedad NS se define en «Cómo escribir una fórmula».
lab-gallery-published = Publicado, y demostrable aquí
lab-gallery-proved = Demostrable aquí
lab-gallery-outside = Publicado, pero fuera del alcance del demostrador
lab-gallery-traps = Tentadores, pero falsos
lab-gallery-open = Problemas abiertos
lab-exhibit-k1 = La barra amarga, x+z: la suma nim de x−1, y, z−1
lab-exhibit-k3 = (x+z)/3 es perdedora justo cuando la suma nim es 0
lab-exhibit-k4 = (x+z)/4: la suma nim solo sirve en barras pequeñas
lab-exhibit-k5 = (x+z)/5 sigue la regla de la barra amarga
lab-exhibit-k16 = (x+z)/16: XOR supera la búsqueda. Intenta demostrarlo
lab-exhibit-odd-step = La barra escalonada impar z/{ $k }: una fórmula para G
lab-exhibit-step-half = La barra escalonada z/2 tiene la propiedad NS: G es la suma nim
lab-exhibit-step-powers = También la tiene una barra escalonada que sube en cada potencia de 2
lab-exhibit-step-third = La barra escalonada z/3 no tiene la propiedad NS
lab-exhibit-max = max(x//2, z//2) la tiene en ambos lados: G es la suma nim
lab-exhibit-sum = x//2 + z//2 no tiene la propiedad NS
lab-exhibit-shift-3 = La barra escalonada desplazada (z+3)/4 sigue una suma nim desplazada
lab-exhibit-shift-5 = La suma nim desplazada falla con (z+5)/4
lab-exhibit-diagonal = La escalera z: G en su diagonal
lab-exhibit-misere = En misère, (x+z)/3 conserva la regla XOR salvo en cuatro barras diminutas
lab-exhibit-pass = (z+1)/2 con un pase
lab-exhibit-even = ¿Qué barras de (x+z)/k son perdedoras si k es par?
lab-exhibit-nim-pass = ¿Qué posiciones son perdedoras en el nim de tres montones con un pase?
lab-exhibit-nim = Nim: G es el XOR
lab-exhibit-take = Quita 1, 3 o 4: periodo 7
lab-exhibit-wythoff = El juego de Wythoff: dos rayos, y ningún autómata en binario
lab-exhibit-half = Quita como mucho la mitad: P justo antes de cada potencia de 2
lab-exhibit-yama = Yama Nim: G es 0, o el montón menor más 1
lab-exhibit-ryuo = Ryūō Nim: un XOR de tercios
lab-exhibit-delete = Delete Nim: P cuando los dos montones son pares
lab-exhibit-chomp = Chomp con dos filas
lab-exhibit-two-slopes = Una barra con dos pendientes: G es el XOR
lab-source-naito = Naito et al., Visual Mathematics 11(3), 2009, teorema 3.1
lab-source-integers = Miyadera, Manabe y Singh, Integers 25 (2025), G3, teorema { $theorem }
lab-source-shifted = El grupo de Miyadera, sobre barras escalonadas desplazadas
lab-source-nakamura = Nakamura et al., Visual Mathematics 15(1), 2013
lab-source-misere = Miyadera, “The Relation between Normal Play Chocolate Games and Misere Play Chocolate Games…”
lab-source-pass = El juego es de Integers 16, G5, y la fórmula es probablemente de sus autores
lab-source-here = Refutado aquí
lab-source-unseen = No hemos visto ninguna demostración publicada
lab-source-odd-steps = Nakamura et al. (2013) lo dan por abierto. Puede ser una conjetura de Integers 15, G4. No tenemos demostración para todos los k impares a la vez
lab-source-authors = Abierto, según los autores de los artículos sobre juegos de chocolate
lab-source-bouton = Bouton, 1901; Sprague y Grundy
lab-source-wythoff = Wythoff, 1907
lab-source-folklore = De dominio común
lab-source-preprint = El juego es de arXiv { $number }, y la afirmación se calcula aquí
lab-source-abuku = El juego es de Abuku y Suetsugu, y la afirmación se calcula aquí

lab-reference-fold = Cómo escribir una fórmula
lab-reference =
    Una barra son tres números: x, y, z. La **forma** es una fórmula en x, z que nunca decrece, y su parte entera es el valor máximo de y. Un corte reduce uno de los números y, si hace falta, también baja la altura y.

    En **Cualquier juego** hay una línea por jugada: un enunciado sobre los montones antes de ella, x, y, z, y después, `x'`, `y'`, `z'`. Un montón cuya prima no aparece en la jugada queda igual. Ninguna jugada puede aumentar el total.

    Una **afirmación** es verdadera o falsa para cada barra. También puede usar **P** (pierde quien tiene el turno), **N** (gana) y **G**, el valor de Grundy: el menor número que no es el valor de ninguna barra alcanzable con una jugada. La **Condición** elige qué barras se comprueban.

    | Por prioridad | Escribe |
    | --- | --- |
    | Funciones | `floor( )`, `ceil( )`, `abs`, `min`, `max`, `isqrt`, `ilog2` |
    | Potencias | `x**2` o `x²` |
    | Productos | `2x`, `*`, `/`, `//` (redondea hacia abajo), `mod` |
    | Sumas | `+`, `-` |
    | Bits | `xor` o `⊕` (suma nim), `bitand`, `bitor`. Combinados entre sí o con una suma, necesitan paréntesis |
    | Comparaciones | `=`, `!=`, `<`, `<=`, `>`, `>=` y cadenas como `0 < x < z` |
    | Congruencias | `x ≡ z (mod 2)`, o con `=`. Sin paréntesis, `z mod 2` es un resto |
    | Lógica | `not`, `and`, `or`, `implies`, `iff` |
    | Casos | `G = if x > z then x else z` |

    La aritmética es exacta, así que `x/2+z/2` es `(x+z)/2`. Una fórmula copiada de un artículo suele funcionar tal cual.

    Una forma que solo depende de z es una *barra escalonada*. Tiene la *propiedad NS* si, para todo i a partir de 1, las columnas que coinciden en ⌊z/2ⁱ⌋ también coinciden en su altura dividida por 2ⁱ⁻¹ y redondeada hacia abajo.
