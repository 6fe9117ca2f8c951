bar-tab = Barra
bar-title = La barra amarga
bar-rule = Parte un trozo. Pierde quien se queda con la pieza roja.
bar-status-asking = ¿Qué ranura era?

bar-status-turn =
    { $who ->
        [you] Tu turno
        [computer] Juega la máquina
        [one] Turno del jugador 1
       *[two] Turno del jugador 2
    }
bar-status-won =
    { $who ->
        [you] ¡Ganaste!
        [computer] Gana la máquina.
        [sender] Ganó el remitente.
        [one] ¡Gana el jugador 1!
       *[two] ¡Gana el jugador 2!
    }
bar-score-computer = Tú { $you } – { $other } Máquina
bar-score-people = Jugador 1: { $you } – Jugador 2: { $other }
bar-score-received = Partida de un enlace
bar-score-retried = Práctica: no puntúa
bar-score-mixed = Dos rivales: no puntúa
bar-pick-groove = Elige una ranura para partir la barra.
bar-bitter-tile = Esa es la **pieza amarga**. Déjasela a tu rival.
bar-cut-leaves = **{ $cut }** deja { $bar }.
bar-would-win =
    { $who ->
        [you] { $cuts ->
                [0] Ganarías de inmediato.
                [one] Ganarías tras 1 corte más.
               *[other] Ganarías tras { $cuts } cortes más.
            }
        [computer] { $cuts ->
                [0] La máquina ganaría de inmediato.
                [one] La máquina ganaría tras 1 corte más.
               *[other] La máquina ganaría tras { $cuts } cortes más.
            }
        [one] { $cuts ->
                [0] El jugador 1 ganaría de inmediato.
                [one] El jugador 1 ganaría tras 1 corte más.
               *[other] El jugador 1 ganaría tras { $cuts } cortes más.
            }
       *[two] { $cuts ->
                [0] El jugador 2 ganaría de inmediato.
                [one] El jugador 2 ganaría tras 1 corte más.
               *[other] El jugador 2 ganaría tras { $cuts } cortes más.
            }
    }
bar-last-cut =
    { $who ->
        [you] Cortaste **{ $cut }**.
        [computer] La máquina cortó **{ $cut }**.
        [sender] El remitente cortó **{ $cut }**.
        [one] El jugador 1 cortó **{ $cut }**.
       *[two] El jugador 2 cortó **{ $cut }**.
    }
bar-computer-starts = Empieza la máquina.
bar-computer-points = La máquina está cortando **{ $cut }**…
bar-waits-for-guess = La máquina espera tu predicción.
bar-looking-back = «Rehacer» muestra la respuesta de la máquina.

bar-eats-tile =
    { $who ->
        [you] Te toca comerte la pieza amarga.
        [computer] La máquina se come la pieza amarga.
        [sender] El remitente se come la pieza amarga.
        [one] El jugador 1 se come la pieza amarga.
       *[two] El jugador 2 se come la pieza amarga.
    }
bar-feat = ¡Venciste al jugador perfecto!
bar-no-crown = La corona es para quien gana sin pistas.
bar-badge = Tu corona: venciste al jugador perfecto.
bar-dare = ¿Puedes ganar con esta barra de chocolate?
bar-play-again = Jugar otra vez
bar-play-this = Jugar esta barra
bar-show-where = Ver el error
bar-learn = Aprende a ganar
bar-review = Repasar la partida

bar-new-game = Otra partida
bar-undo = Deshacer
bar-redo = Rehacer
bar-hints = Pistas
bar-hint = Pista
bar-show-cut = Ver corte
bar-hide-hint = Ocultar
bar-all-hints = Mostrar todas las pistas en cada turno
bar-opponent = Rival
bar-easy = Fácil
bar-fair = Medio
bar-perfect = Perfecto
bar-person = Amigo
bar-setup = Prepara una barra
bar-setup-note = Los números x, y, z cuentan las ranuras de cada dirección. La familia k limita la altura: el valor de y no puede pasar de (x + z) ÷ k, así que puede bajar al aumentar k.
bar-start = Barra inicial
bar-cuts-so-far = Cortes hechos
bar-challenge = Reto
bar-first = Quién empieza
bar-first-you = Tú
bar-first-other = Tu rival
bar-restart = Reiniciar esta barra
bar-save = Guardar la barra en SVG

bar-said-cut =
    { $who ->
        [you] Cortaste { $cut }; queda { $bar }.
        [computer] La máquina cortó { $cut }; queda { $bar }.
        [sender] El remitente cortó { $cut }; queda { $bar }.
        [one] El jugador 1 cortó { $cut }; queda { $bar }.
       *[two] El jugador 2 cortó { $cut }; queda { $bar }.
    }
bar-said-asking = ¿Cortar { $cut }? Confirma debajo de la barra.
bar-said-undone = Corte deshecho. La barra es { $bar }.
bar-said-redone = Corte rehecho. La barra es { $bar }.
bar-said-jumped =
    { $cuts ->
        [0] Al inicio, la barra es { $bar }.
        [one] Tras 1 corte, la barra es { $bar }.
       *[other] Tras { $cuts } cortes, la barra es { $bar }.
    }
bar-said-retry = Inténtalo otra vez. La barra es { $bar }.
bar-said-began = Nueva partida. La barra es { $bar }.

bar-question = Alguien va a cortar esta barra. Si los dos juegan lo mejor posible, ¿quién gana?
bar-guess-mover = Quien tiene el turno
bar-guess-other = El otro jugador
bar-your-guess =
    { $winner ->
        [mover] Tu predicción: **quien tiene el turno**.
       *[other] Tu predicción: **el otro jugador**.
    }
bar-answer =
    { $winner ->
        [mover] { $which ->
                [this] Con juego perfecto desde el inicio, gana **quien tiene el turno**.
               *[earlier] Con juego perfecto en la barra de la pregunta, gana **quien tiene el turno**.
            }
       *[other] { $which ->
                [this] Con juego perfecto desde el inicio, gana **el otro jugador**.
               *[earlier] Con juego perfecto en la barra de la pregunta, gana **el otro jugador**.
            }
    }

bar-winning-cuts = Cortes ganadores
bar-blocks-now = Ahora
bar-blocks-after = Tras { $cut }
bar-blocks-after-red = Tras el corte rojo
bar-blocks-after-green = Tras uno verde
bar-blocks-shifted = Cuenta las ranuras de cada dirección, menos las dos junto a la pieza roja. Separa cada número en bloques de 1, 2, 4… El que no tiene pareja de su tamaño **brilla**.
bar-blocks-plain = Cuenta las ranuras de cada dirección y separa cada número en bloques de 1, 2, 4… El que no tiene pareja de su tamaño **brilla**.
bar-blocks-mistake = Son las ranuras de cada dirección, contadas en bloques. Para ganar, deja **cada bloque con pareja**, sin que brille ninguno.
bar-blocks-corner = Ese corte dejó la pieza amarga **en una esquina**, donde otro corte se lleva todo lo demás. Deja a tu rival las dos ranuras junto a ella.
bar-hint-direction =
    { $axis ->
        [x] Gana una de las ranuras que **brillan** a la izquierda.
        [y] Gana una de las ranuras horizontales que **brillan**.
       *[z] Gana una de las ranuras que **brillan** a la derecha.
    }
bar-hint-cut = Gana la ranura **verde**.
bar-hint-no-win = Desde aquí ningún corte gana. Espera un fallo.
bar-hint-winning = Corta para que **ningún bloque brille**.
bar-hint-losing = **Cada bloque tiene pareja**: ningún corte gana. Espera un fallo.
bar-hint-over = Solo queda la pieza amarga.
bar-hint-edge = La pieza amarga está en una esquina, así que un corte junto a ella termina la partida.
bar-hint-no-formula = No se conoce ninguna fórmula para k = { $k }, así que estas pistas salen de probar todas las partidas.
bar-hint-corner = { $cut } deja la pieza amarga en una esquina, donde basta otro corte para aislarla.
bar-hint-y-falls = Con { $cut } también baja el valor de y: la barra, más estrecha, solo admite { $sum }.
bar-outcome = Quien tiene el turno
bar-mover-wins = gana (N)
bar-mover-loses = pierde (P)
bar-remoteness = Lejanía
bar-grundy = Valor de Grundy
bar-terms = La *lejanía* cuenta los cortes que faltan si quien gana se da prisa y quien pierde alarga la partida. El *valor de Grundy* es el menor número que no es el valor de ninguna barra alcanzable con un corte. Vale 0 en las barras perdedoras, y solo en ellas.

bar-moves = Jugadas y análisis
bar-list-start = Inicio
bar-list-cut =
    { $who ->
        [you] { $number }. Tú { $cut }
        [computer] { $number }. Máquina { $cut }
        [sender] { $number }. Remitente { $cut }
        [one] { $number }. Jugador 1 { $cut }
       *[two] { $number }. Jugador 2 { $cut }
    }
bar-list-ahead =
    { $who ->
        [you] Vas ganando
        [computer] Ventaja: máquina
        [sender] Ventaja: remitente
        [one] Ventaja: jugador 1
       *[two] Ventaja: jugador 2
    }
bar-list-mistake = Error
bar-path-link = Ver el camino de esta partida por el fractal
bar-never-winning =
    { $who ->
        [you] Nunca tuviste una posición ganadora, así que ningún corte tuvo la culpa.
        [computer] La máquina nunca tuvo una posición ganadora, así que ningún corte tuvo la culpa.
        [sender] El remitente nunca tuvo una posición ganadora, así que ningún corte tuvo la culpa.
        [one] El jugador 1 nunca tuvo una posición ganadora, así que ningún corte tuvo la culpa.
       *[two] El jugador 2 nunca tuvo una posición ganadora, así que ningún corte tuvo la culpa.
    }
bar-threw-away =
    { $who ->
        [you] Dejaste escapar la victoria en tu { $cut }.
        [computer] La máquina dejó escapar la victoria en su { $cut }.
        [sender] El remitente dejó escapar la victoria en su { $cut }.
        [one] El jugador 1 dejó escapar la victoria en su { $cut }.
       *[two] El jugador 2 dejó escapar la victoria en su { $cut }.
    }
bar-nth-cut =
    { $number ->
        [1] primer corte
        [2] segundo corte
        [3] tercer corte
        [4] cuarto corte
        [5] quinto corte
        [6] sexto corte
        [7] séptimo corte
        [8] octavo corte
       *[other] corte número { $number }
    }
bar-mistake-marked = La ranura **verde** habría ganado.
bar-would-have-won = En la barra { $bar }, el corte fue { $cut }. Se ganaba cortando **{ $cuts }**.
bar-retry = Reintentar desde aquí
bar-why = Cómo ganar
bar-why-losing-bars = Unas pocas barras hacen perder a quien tiene que cortarlas. Mira estas: cortes lo que cortes, tu rival tiene respuesta.
bar-why-strategy = Ningún corte lleva de una barra perdedora a otra, y todas las demás tienen algún corte que deja una perdedora. Así que **déjale a tu rival una barra perdedora**, y repítelo tras cada respuesta. La última que le dejas es la pieza amarga. En los libros, las posiciones perdedoras se llaman *posiciones P*, porque gana el jugador previo, y las ganadoras, *posiciones N*, porque gana el siguiente («next», en inglés).
bar-why-spotting = Cómo reconocer una barra perdedora
bar-why-shifted =
    Cuenta las ranuras: las de la izquierda (x), las horizontales (y) y las de la derecha (z). La última ranura de cada lado es peligrosa: si la cortas, tu rival remata. Quedan, pues, x−1, y, z−1. (Si un lado no tiene ninguna ranura, se gana con un corte).

    Separa cada número en bloques de 1, 2, 4, 8, etc., sin repetir ninguno: 5 es 4 + 1. La barra es perdedora si **cada bloque tiene pareja** de su mismo tamaño.
bar-why-plain =
    Cuenta las ranuras: las de la izquierda (x), las horizontales (y) y las de la derecha (z). Separa cada número en bloques de 1, 2, 4, 8, etc., sin repetir ninguno: 5 es 4 + 1. Con k = { $k }, la barra es perdedora si **cada bloque tiene pareja** de su mismo tamaño.

    Es la regla del nim. Pero cuidado al buscar el corte: al estrechar la barra también puede bajar el valor de y.
bar-why-even = Para k = { $k }, como para cualquier k par, no conocemos ninguna regla. Esta página encuentra las barras perdedoras probando todas las partidas.
bar-why-example-lost = En { $bar } no sobra ningún bloque, así que pierde quien la corte primero.
bar-why-example-won = En { $bar } sobra algún bloque, así que quien la corte primero puede ganar.
bar-why-xor = Los bloques son las cifras del número en binario, y la suma de los que no tienen pareja se llama *suma nim* o XOR, y se escribe ⊕. Así, una barra es perdedora si
bar-why-proof = Ver esta regla demostrada, para barras de todo tamaño

learn-direction =
    { $axis ->
        [x] izq.
        [y] horiz.
       *[z] der.
    }
learn-tray-row = { $direction }: { $count }
learn-tray-row-split = { $direction }: { $count }, formado por { $blocks }
learn-tray-leftovers = Sobrantes: { $blocks }.
learn-tray-no-leftovers = Sin sobrantes.
