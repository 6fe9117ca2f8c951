lab-lede = Escribe la forma de una barra y una afirmación sobre sus barras perdedoras P o sus valores de Grundy G. Pruébala con barras pequeñas y luego demuéstrala para todas.
lab-to-gallery = O empieza con un resultado conocido

lab-formulas = La forma y la afirmación
lab-shape = Forma
lab-claim = Afirmación
lab-claim-placeholder = p. ej., G = x xor y xor z
lab-where = Condición
lab-where-placeholder = opcional; p. ej., x = 0
lab-cubes = La barra { $bar } de esta forma, en cubos
lab-still-in-force = Sigue en uso la última válida.
lab-scope =
    { $play ->
        [misere] x, z ≤ { $n }, juego misère
        [pass] x, z ≤ { $n }, con un pase
       *[normal] x, z ≤ { $n }, juego normal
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
lab-empty = No hay barras que comprobar
lab-searched = La búsqueda en barras pequeñas
lab-no-claim = No hay nada que comprobar
lab-subject = La afirmación `{ $claim }`, para la forma `{ $shape }`.
lab-subject-where = La afirmación `{ $claim }` con la condición `{ $condition }`, para la forma `{ $shape }`.
lab-subject-earlier = **Esto no se refiere al texto rechazado.**
lab-checked = Barras probadas
lab-failures = Fallos
lab-counterexamples = Los primeros contraejemplos
lab-no-proof = **Una búsqueda no es una demostración.** No dice nada de las barras con x o z mayor que { $n }.
lab-empty-remark = Ninguna barra con x, z hasta { $n } cumple lo escrito en Condición.
lab-no-claim-remark = Busca un patrón en el mapa y escríbelo como afirmación. O pide una sugerencia.
lab-wins-by = { $bar } es ganadora (N): el corte **{ $cut }** deja la barra perdedora { $left }.
lab-wins-by-pass = { $bar } es ganadora (N): **pasa**, y queda una barra perdedora, ya sin pase.
lab-wins-as-it-stands = { $bar } es ganadora (N): el otro jugador hizo el último corte y perdió.
lab-has-no-win =
    { $count ->
        [0] { $bar } es perdedora (P): no tiene jugadas.
        [one] { $bar } es perdedora (P): su única jugada no gana.
       *[other] { $bar } es perdedora (P): **ninguna de sus { $count } jugadas gana**.
    }
lab-has-grundy = G = { $value }.

lab-question = ¿Se cumple esta afirmación en todas las barras?
lab-question-open = ¿Qué barras de esta forma son perdedoras? Piénsalo antes de mirar.
lab-guess-holds = Se cumple
lab-guess-fails = Falla
lab-guess-right-so-far = Correcto, hasta donde llega la búsqueda.
lab-guess-open = La búsqueda no halló fallos, así que solo una demostración puede decidirlo.
lab-guess-answer = La afirmación era { $claim }. { $verdict }.
lab-guess-shown = Los resultados están más abajo.

lab-map = Una sección de la tabla
lab-map-hint = Toca una celda para elegir su barra.
lab-map-title = { $what } en { $axis } = { $at }, con y ≤ { $shape }
lab-map-grundy = Valor de Grundy
lab-map-outcome = Resultado
lab-map-claim = Afirmación
lab-map-losing = perdedora (P)
lab-map-winning = ganadora (N)
lab-map-holds = se cumple
lab-map-fails = falla
lab-map-untested = sin probar
lab-map-claim-fails = no se cumple
lab-map-summary = La sección { $axis } = { $at }. Barras: { $bars }. Perdedoras: { $losing }.
lab-map-summary-failing = { $counts } Fallos de la afirmación: { $failing }.
lab-map-summary-picked = { $picked }. { $whole }
lab-map-spot =
    { $outcome ->
        [P] { $bar }: perdedora (P)
       *[N] { $bar }: ganadora (N)
    }
lab-map-spot-colour = color { $value }
lab-slice = Sección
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
        [misere] Pierde quien hace el último corte.
        [pass] El último corte gana. Un jugador puede pasar, una sola vez.
       *[normal] Gana quien hace el último corte.
    }
lab-bars = Barras
lab-p-count = Perdedoras (P)
lab-max-grundy = G máximo
lab-save-table = Guardar todo en CSV
lab-table-limit = El CSV admite hasta { $limit } barras.
lab-suggest = Sugerir fórmula
lab-suggestion =
    { $count ->
        [0] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, sin excepciones.
        [one] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, con 1 excepción.
       *[other] La mejor del tipo (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }: **{ $claim }**, con { $count } excepciones.
    }
lab-no-suggestion = **Ninguna fórmula encaja.** La mejor de (x+a) ⊕ (y+b) ⊕ (z+c) = d, con constantes hasta { $reach }, falla demasiado. Excepciones: { $count }. Barras perdedoras: { $losing }.
lab-exceptions = Las primeras excepciones
lab-adopt = Probarla en cada barra

lab-picked = La barra { $bar }
lab-options = Sus jugadas, cada una con el valor que deja. Las resaltadas ganan.
lab-options-name = Sus jugadas
lab-play-it = Jugar
lab-cloud = Las barras perdedoras en el espacio
lab-cloud-title = Barras perdedoras de { $shape }, n = { $n }
lab-cloud-summary = Las barras perdedoras de { $shape } con x, z hasta { $n }, con el eje y hacia abajo. Total: { $count }.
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

lab-gallery = Empieza con un resultado conocido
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

lab-reference-fold = Cómo escribir una fórmula
lab-reference =
    Una barra son tres números: x, y, z. La **forma** es una fórmula en x, z que nunca decrece, y su parte entera es el valor máximo de y. Un corte reduce uno de los números y, si hace falta, también baja la altura y.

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
