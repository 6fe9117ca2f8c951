race-lede = Toma garbanzos del centro, o róbalos. ¿Quién tiene más cuando se vacía?

race-live = Mírala o juégala
race-arena = A tiene { $a }, B tiene { $b } y el centro tiene { $centre }.
race-arena-in-words = Garbanzos: tú, { $a }; la máquina, { $b }; el centro, { $centre }.
race-player =
    { $player ->
        [0] Tú
       *[1] Máquina
    }
race-lettered-player =
    { $player ->
        [0] Tú (A)
       *[1] Máquina (B)
    }
race-centre = Centro
race-aim-centre = Apuntar al centro
race-aim-rival = Apuntar al tazón de B
race-aim-computer = Apuntar al tazón de la máquina, para robar
race-aiming = apuntas
race-tap-take = tomar
race-tap-steal = robar
race-said-centre = Apuntas al centro.
race-keys = ← y → señalan un tazón
race-bowls-name = Los tazones
race-said-computer = Apuntas al tazón de la máquina.
race-said-rival = Apuntas al tazón de B.
race-resume = Seguir
race-again = Otra carrera
race-play = Jugar
race-play-instead = Juégala tú
race-dare = ¿Puedes ganar esta carrera de palillos?
race-invitation =
    { $faster ->
        [a] A es más rápido. ¿Puedes ganar siendo A?
        [b] B es más rápido. ¿Puedes ganar siendo A?
       *[neither] Son igual de rápidos. ¿Puedes ganar siendo A?
    }
race-step = Paso
race-speed = Velocidad
race-playback = Más rápido, más lento o paso a paso
race-pace =
    { $pace ->
        [half] ½×
       *[whole] { $pace }×
    }
race-mode = Elige rival, o mira
race-mode-watch = Mirar
race-time-scale = Para que se pueda seguir, un segundo en pantalla equivale a { $time } de carrera.
race-habits = Jugadas por segundo: A hace { $a } y roba el { $p } de las veces; B hace { $b } y roba el { $q }.
race-outlook-steady = Toca un tazón y tus palillos tomarán de él. B roba el { $q } de las veces.
race-outlook-avenger = Toca un tazón y tus palillos tomarán de él. B te roba tanto como tú a él.
race-outlook-endless = Esta carrera no termina nunca: los dos roban siempre, así que nadie toma del centro.
race-outlook-long = Van tan pocas jugadas al centro que esta carrera duraría cerca de { $time }. La animación se detiene tras { $grabs } jugadas.
race-takes =
    { $who ->
        [you] Tomas del centro.
       *[other] { $who } toma del centro.
    }
race-steals =
    { $who ->
        [you] Robas un garbanzo.
       *[other] { $who } roba un garbanzo.
    }
race-finds-nothing =
    { $who ->
        [you] Encuentras el tazón vacío.
       *[other] { $who } encuentra el tazón vacío.
    }
race-watched-result =
    { $verdict ->
        [a] Gana A, { $more } a { $fewer }, en { $time }.
        [b] Gana B, { $more } a { $fewer }, en { $time }.
       *[tie] Empate a { $more }, en { $time }.
    }
race-played-result =
    { $verdict ->
        [a] Ganas { $more } a { $fewer }.
        [b] Gana la máquina, { $more } a { $fewer }.
       *[tie] Empate a { $more }.
    }
race-as-played =
    { $verdict ->
        [a] Robaste { $p } veces, y B, { $q }. Sin azar, así se gana.
        [b] Robaste { $p } veces, y B, { $q }. Sin azar, así se pierde.
        [tie] Robaste { $p } veces, y B, { $q }. Sin azar, así se empata.
       *[endless] Robaste { $p } veces, y B, { $q }.
    }
race-standoff = Punto muerto: se suspende la carrera. En { $grabs } jugadas nadie tomó del centro.
race-cut-short = Carrera interrumpida con { $peas } en el centro. Van muy pocas jugadas allí.
race-cut-short-long = Carrera interrumpida con { $peas } en el centro. A ritmo constante dura cerca de { $time }.

race-outlook-best = El azar da el turno. Toca el centro para tomar o el tazón de B para robar.
race-outlook-friend = El azar da el turno. Toca el centro para tomar o el otro tazón para robar.
race-start-over = Reiniciar
race-hints = Pistas
race-to-choose =
    { $who ->
        [you] Te toca: ¿tomas o robas?
       *[other] Juega { $who }: ¿toma o roba?
    }
race-to-think = Ahora juega B.
race-pick-worth =
    { $aim ->
        [take] tomar { $worth }
       *[steal] robar { $worth }
    }
race-pick-centre = El centro: { $label }
race-pick-rival = El tazón de { $who }: { $label }
race-chance =
    { $who ->
        [you] Tu prob.
       *[other] Prob. de { $who }
    }
race-said-chance =
    { $who ->
        [you] Tu probabilidad de ganar es { $chance }.
       *[other] La probabilidad de que gane { $who } es { $chance }.
    }
race-said-worths = Tomar da { $take }, y robar, { $steal }.
race-offer-short = Con más garbanzos, la carrera es mucho más larga. Con { $peas } dura cerca de un minuto.
race-short = Jugar con { $peas } garbanzos
race-too-many = El juego perfecto está resuelto hasta { $limit } garbanzos, y esta carrera tiene más.
race-offer-standoff = Nadie ha tomado del centro en { $grabs } jugadas. Puede que eso sea lo mejor para ambos.
race-call-standoff = Declarar punto muerto
race-standoff-called = Declaraste punto muerto con el marcador { $a } a { $b }.
race-best-result =
    { $verdict ->
        [a] ¡Venciste a un jugador perfecto, { $more } a { $fewer }!
        [b] Gana la máquina, { $more } a { $fewer }.
       *[tie] Empate a { $more } con un jugador perfecto.
    }
race-friend-result =
    { $verdict ->
        [a] Gana A, { $more } a { $fewer }.
        [b] Gana B, { $more } a { $fewer }.
       *[tie] Empate a { $more }.
    }

race-review =
    { $who ->
        [you] Qué influyó en tu probabilidad
       *[other] Qué influyó en la probabilidad de { $who }
    }
race-ledger-start = Al inicio
race-ledger-luck = Azar
race-ledger-choices =
    { $who ->
        [you] Tus decisiones
       *[other] Decisiones de { $who }
    }
race-ledger-end = Al final
race-points = { $amount } ptos.
race-no-slip =
    { $who ->
        [you] **Siempre elegiste lo mejor.** El resto fue azar.
       *[other] **Todas las decisiones fueron las mejores.** El resto fue azar.
    }
race-worst =
    { $who ->
        [you]
            { $aim ->
                [take] Tu peor decisión fue **tomar con el marcador { $a } a { $b }**, en la jugada { $number }.
               *[steal] Tu peor decisión fue **robar con el marcador { $a } a { $b }**, en la jugada { $number }.
            }
       *[other]
            { $aim ->
                [take] La peor decisión fue de { $who }: **tomar con el marcador { $a } a { $b }**, en la jugada { $number }.
               *[steal] La peor decisión fue de { $who }: **robar con el marcador { $a } a { $b }**, en la jugada { $number }.
            }
    }
race-worst-worths = Tomar daba { $take }, y robar, { $steal }.
race-replay = Repetir desde ahí
race-slips = Las decisiones más costosas
race-slips-note = Elige una para seguir jugando desde ahí, con la misma suerte.
race-slip =
    { $who ->
        [you]
            { $aim ->
                [take] Jugada { $number }: tomaste
               *[steal] Jugada { $number }: robaste
            }
       *[other]
            { $aim ->
                [take] Jugada { $number }: { $who } tomó
               *[steal] Jugada { $number }: { $who } robó
            }
    }
race-slip-bowls = con { $a } a { $b }
race-slip-cost = costó { $cost }

race-a = Rapidez de A, a
race-b = Rapidez de B, b
race-p = A roba, p
race-q = B roba, q
race-peas = Garbanzos
race-numbers = Ajustar rapidez, robos y garbanzos
race-fields-note = La rapidez se mide en jugadas por segundo; p y q indican qué proporción de esas jugadas son robos.
race-fields-note-chosen = Al más rápido le tocan más jugadas, así que la rapidez sirve para dar ventaja. En las probabilidades, un empate cuenta como media victoria.

race-question = Si los dos juegan exactamente así, ¿quién termina con más garbanzos?
race-habits-steady = Jugadas por segundo: A hace { $a }, y tú apuntas por A; B hace { $b } y roba el { $q } de las veces.
race-habits-avenger = Jugadas por segundo: A hace { $a }, y tú apuntas por A; B hace { $b } y recupera lo que le roban.
race-habits-chosen = Jugadas por segundo: A hace { $a } y B hace { $b }. Garbanzos: { $peas }.
race-question-aimed = Si apuntas lo mejor posible y no interviene el azar, ¿quién termina con más garbanzos?
race-question-chosen = Si los dos eligen cada jugada lo mejor posible, ¿quién tiene más probabilidad de ganar?
race-answer-aimed =
    { $verdict ->
        [a] Apuntando lo mejor posible y sin azar, **gana A**.
        [b] Aun apuntando lo mejor posible, sin azar **gana B**.
       *[tie] Apuntando lo mejor posible y sin azar, hay **empate**.
    }
race-answer-chosen =
    { $verdict ->
        [a] Con juego perfecto, **A tiene más probabilidad de ganar**.
        [b] Con juego perfecto, **B tiene más probabilidad de ganar**.
       *[tie] Con juego perfecto, **los dos tienen la misma probabilidad**.
    }
race-guess =
    { $verdict ->
        [a] A
        [b] B
        [tie] Empate
       *[endless] Nunca termina
    }
race-answer =
    { $verdict ->
        [a] A ritmo constante, **gana A**.
        [b] A ritmo constante, **gana B**.
        [tie] A ritmo constante, hay **empate**.
       *[endless] A ritmo constante, **nunca termina**.
    }

race-map = Quién gana para cada p y q
race-map-hint = Arrastra el punto o toca cualquier lugar del mapa.
race-map-title = Quién gana sin azar, si B va a { $ratio }× el ritmo de A
race-map-odds-title =
    { $peas ->
        [one] Prob. de A (%), empate = ½: b/a = { $ratio }, 1 garbanzo
       *[other] Prob. de A (%), empate = ½: b/a = { $ratio }, { $peas } garbanzos
    }
race-axis-p = Cuánto roba A, p
race-axis-q = Cuánto roba B, q
race-legend-b-striped = B (a rayas)
race-legend-tie = empate
race-legend-now = ahora
race-map-played = jugado
race-map-updating = Actualizando…
race-never-ends = sin fin
race-map-summary =
    { $verdict ->
        [a] A ritmo constante, gana A donde p > { $ratio } × (1 + q) − 1, como en el punto marcado.
        [b] A ritmo constante, gana A donde p > { $ratio } × (1 + q) − 1. En el punto marcado gana B.
        [tie] A ritmo constante, gana A donde p > { $ratio } × (1 + q) − 1. En el punto marcado hay empate.
       *[endless] A ritmo constante, gana A donde p > { $ratio } × (1 + q) − 1. En el punto marcado la carrera nunca termina.
    }
race-map-shading =
    { $peas ->
        [one] El sombreado indica la probabilidad con 1 garbanzo entero.
       *[other] El sombreado indica la probabilidad con { $peas } garbanzos enteros.
    }
race-map-shading-stale = El sombreado se está actualizando.
race-map-spot =
    { $verdict ->
        [a] p = { $p }; q = { $q }: gana A
        [b] p = { $p }; q = { $q }: gana B
        [tie] p = { $p }; q = { $q }: empate
       *[endless] p = { $p }; q = { $q }: nunca termina
    }
race-map-spot-odds = p = { $p }; q = { $q }: A { $a }, empate { $tie }, B { $b }
race-verdict =
    { $verdict ->
        [a] A ritmo constante gana A.
        [b] A ritmo constante gana B.
        [tie] A ritmo constante hay empate.
       *[endless] La carrera nunca termina.
    }
race-odds = Ver la probabilidad con azar

race-answers = Entonces, ¿quién gana?
race-answers-fold = Qué significa cada fila
race-steady-unit = sin azar: garbanzos al final
race-luck-unit = carreras ganadas
race-best-unit = eligiendo cada jugada
race-more-charts = Más gráficos
race-regimes = ¿Cuánta rapidez basta?
race-steady = A ritmo constante
race-steady-answer =
    { $verdict ->
        [a] Gana A.
        [b] Gana B.
        [tie] Hay empate.
       *[endless] Nunca termina.
    }
race-steady-note = Los dos mantienen su forma de jugar y los garbanzos fluyen como el agua, así que no hay azar. Es lo que muestra el mapa.
race-seconds = La carrera dura
race-for-ever = para siempre
race-threshold = A gana si p supera
race-luck = Con azar
race-luck-note = La misma forma de jugar, pero con garbanzos enteros y jugadas en momentos al azar, como en la carrera de arriba. Con más garbanzos, el azar pesa menos y esta respuesta se acerca a la primera.
race-best = Con juego perfecto
race-best-score-note = Los dos eligen cada jugada lo mejor posible, con garbanzos enteros y con azar. Un empate cuenta como media victoria.
race-unsolved = sin resolver

race-strategy = La mejor opción para cada marcador
race-strategy-title =
    { $peas ->
        [one] Mejor opción de { $who }, con 1 garbanzo
       *[other] Mejor opción de { $who }, con { $peas } garbanzos
    }
race-strategy-whose = Mejores opciones de
race-strategy-wins = gana { $who }
race-axis-bowl = Garbanzos de { $who }
race-legend-aim =
    { $aim ->
        [take] tomar
        [steal] robar
       *[either] da igual
    }
race-legend-finish = meta
race-legend-path = esta carrera
race-strategy-summary = Marcadores en los que { $who } debe robar: { $steal }. En los que { $who } debe tomar: { $take }. En los que da igual: { $either }.
race-strategy-cut-down = Tu carrera tiene demasiados garbanzos para resolverla, así que este es el mapa para { $limit }.
race-strategy-spot =
    { $aim ->
        [take] Con { $a } a { $b }, { $who } toma: { $take } frente a { $steal }
        [steal] Con { $a } a { $b }, { $who } roba: { $steal } frente a { $take }
       *[either] Con { $a } a { $b }, da igual: { $who } tiene { $take }
    }
race-worth = Prob. del más lento, con juego perfecto
race-axis-worth = Probabilidad de { $who } (%)
race-legend-even = mitad y mitad
race-worth-summary = Con juego perfecto de ambos, la probabilidad de que gane { $who } es { $first } con 1 garbanzo y { $last } con { $span }.
race-worth-spot =
    { $peas ->
        [one] 1 garbanzo: la probabilidad de { $who } es { $score }
       *[other] { $peas } garbanzos: la probabilidad de { $who } es { $score }
    }

race-bowls = Los tazones a lo largo del tiempo
race-bowls-title = Evolución de los tazones
race-bowls-played = Como se jugó: { $parameters }
race-bowls-unplayed = Tus jugadas fijarán p y q
race-bowls-spot = A los { $seconds } s, A tiene { $a }, B tiene { $b } y el centro tiene { $centre }.
race-axis-seconds = Segundos
race-axis-peas = Garbanzos
race-legend-centre = centro
race-legend-steady = a ritmo constante
race-scores = Resultados finales
race-scores-title = Resultados finales, con azar
race-scores-none = Una carrera que nunca termina no tiene resultado final.
race-scores-summary = Lo más frecuente es que A termine con { $likeliest } de { $peas }, frente a { $steady } a ritmo constante. Su probabilidad de ganar es { $wins }.
race-scores-spot = A { $a }, B { $b }: { $chance }
race-scores-a-side = gana A →
race-scores-b-side = ← gana B
race-axis-score = Garbanzos de A al final
race-axis-chance = Probabilidad (%)

race-analysis = ¿Quién puede ganar, y robando cuánto?
race-shares-win = Contra { $against }, { $who } gana con **{ $range }**.
race-no-share-wins = Contra { $against }, { $who } no gana con **ningún valor de { $share }**.
race-take-share = Llevar { $share } al punto medio
race-said-share = Ahora { $share } vale { $value }.
race-ratio = Rapidez de B respecto a la de A
race-regime =
    { $regime ->
        [a-always] B va a { $ratio } veces el ritmo de A: siempre gana A.
        [a-or-tie] B va a { $ratio } veces el ritmo de A: A gana o empata.
        [b-or-tie] B va a { $ratio } veces el ritmo de A: B gana o empata.
        [b-always] B va a { $ratio } veces el ritmo de A: siempre gana B.
       *[any] B va a { $ratio } veces el ritmo de A: puede ganar cualquiera.
    }
race-band-a = siempre A
race-band-either = cualquiera
race-band-b = siempre B
race-tick-half = A o empate
race-tick-two = B o empate
race-ratio-stopped = b llegó a su límite. Cambia el valor de a para seguir.

race-why = Por qué un robo vale doble
race-why-growth = Un garbanzo del centro te da un punto de ventaja. Uno robado te da **dos**: uno más para ti y uno menos para tu rival. Por eso el más lento puede ganar robando. Cada jugada de A añade un garbanzo a su tazón, y B le quita $qb$ por segundo. Los tazones crecen a estos ritmos:
race-why-threshold = Los dos juegan el mismo tiempo, así que gana el tazón que crece más rápido. Al despejar $p$ en $a - qb > b - pa$ se obtiene la recta del mapa:
race-why-reach = Cuando $q$ va de 0 a 1, ese umbral va de $b/a - 1$ a $2b/a - 1$; aquí, de { $from } a { $to }. Si B es más del doble de rápido, el umbral siempre supera 1 y queda fuera del alcance de A. Si B no llega a la mitad de la rapidez de A, siempre es negativo, y A no puede perder. Un tazón no puede bajar de cero, pero eso no cambia quién gana.
race-why-best = ¿Puede ganar el más lento?
race-why-choosing = Un robo cuenta doble, así que robar compensa ser más lento, hasta la mitad de la rapidez del otro. Por eso **puede ganar cualquiera** ante un rival de costumbres fijas. Pero un rival más rápido siempre puede recuperar lo robado, y aún le sobran jugadas para el centro. Así que, si ambos eligen bien, **gana el más rápido**.
race-why-proof =
    1. Aquí { $fast } es más rápido, así que puede robar al mismo ritmo al que le roban, con una proporción menor que 1: { $formula } = { $share }.
    2. Los robos se compensan: { $thefts } por segundo en cada sentido. Solo cuenta el centro.
    3. { $fast } toma del centro { $more } por segundo, y { $slow } toma { $less }. Por tanto, { $fast } termina con más.
race-why-even = Un jugador más rápido puede robar al mismo ritmo al que le roban. Entonces los robos se compensan, y él toma más del centro. Aquí los dos son igual de rápidos, así que gana quien roba en mayor proporción. El juego perfecto lleva las dos proporciones a 1, y entonces la carrera nunca termina.
race-why-luck = Qué hace el azar
race-why-square-root = Los garbanzos de verdad vienen enteros y las jugadas llegan en momentos al azar, así que quien perdería a ritmo constante aún puede ganar. Las probabilidades de esta página son exactas, no simuladas. La ventaja crece en proporción al número de garbanzos, pero el efecto del azar, solo con su raíz cuadrada. Muestra la probabilidad en el mapa, añade garbanzos y mira cómo la frontera se vuelve más nítida.
race-why-chosen = Cuánto vale el juego perfecto
race-why-backwards = Dejemos ahora que los dos elijan en cada jugada. Cuando el centro está vacío, el resultado ya se conoce. Antes de eso, cada marcador vale lo que cabe esperar tras la siguiente jugada, si cada uno elige su mejor opción; así, toda la carrera se resuelve desde el final. El juego perfecto consiste casi siempre en robar hasta vaciar el otro tazón, y en ir al centro para rematar una ventaja.
race-why-worth = Así, «gana el más rápido» se vuelve un número. Aquí { $who } es más lento, y su probabilidad es { $one } con un garbanzo, pero **{ $all }** con { $peas }. Cada garbanzo da más tiempo a la rapidez, y con muchísimos es casi seguro que gana el más rápido.
race-why-worth-even = Así, «gana el más rápido» se vuelve un número. Aquí ninguno es más rápido, y la probabilidad es **justo la mitad** con cualquier número de garbanzos.
race-why-worth-any = Así, «gana el más rápido» se vuelve un número. Con pocos garbanzos, el más lento tiene opciones. Cada garbanzo da más tiempo a la rapidez, y con muchísimos es casi seguro que gana el más rápido.
