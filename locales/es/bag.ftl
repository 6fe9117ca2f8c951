bag-lede =
    { $rule ->
        [restart] Come mientras salgan iguales. Si sale uno distinto, devuélvelo y empieza de nuevo. ¿Será de leche el último?
       *[match] Come mientras salgan iguales. Si sale uno distinto, devuélvelo y cambia de tipo. ¿Será de leche el último?
    }

bag-by-hand = Hazlo a mano
bag-scene =
    { $wanted ->
        [milk]
            { $dark ->
                [one] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuro; toca uno de leche
               *[other] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuros; toca uno de leche
            }
        [dark]
            { $dark ->
                [one] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuro; toca uno oscuro
               *[other] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuros; toca uno oscuro
            }
       *[nothing]
            { $dark ->
                [one] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuro; vale cualquiera
               *[other] Una bolsa en la que quedan { $milk } de leche y { $dark } oscuros; vale cualquiera
            }
    }
bag-times = × { $count }
bag-eaten = comido
bag-put-back = devuelto
bag-to-match = Ahora toca
bag-kind =
    { $kind ->
        [milk] leche
        [dark] oscuro
       *[nothing] cualquiera
    }
bag-draw = Sacar
bag-next = Otra
bag-play = Automático
bag-eat-all = Comer todo
bag-eat-many = Comer { $count } bolsas
bag-said-full = El primero que sacas siempre se come.
bag-tap = **Toca la bolsa** para sacar uno. El primero siempre se come.
bag-said-eaten =
    { $kind ->
        [milk]
            { $dark ->
                [one] Te comes uno de leche. Quedan { $milk } de leche y { $dark } oscuro.
               *[other] Te comes uno de leche. Quedan { $milk } de leche y { $dark } oscuros.
            }
       *[dark]
            { $dark ->
                [one] Te comes uno oscuro. Quedan { $milk } de leche y { $dark } oscuro.
               *[other] Te comes uno oscuro. Quedan { $milk } de leche y { $dark } oscuros.
            }
    }
bag-said-back =
    { $rule ->
        [restart] Es distinto, así que vuelve a la bolsa. El siguiente se come, sea cual sea.
       *[match]
            { $kind ->
                [milk] Es distinto, así que vuelve a la bolsa. Ahora toca uno **de leche**.
               *[dark] Es distinto, así que vuelve a la bolsa. Ahora toca uno **oscuro**.
            }
    }
bag-said-empty =
    { $kind ->
        [milk] La bolsa está vacía. **El último bombón fue de leche.**
       *[dark] La bolsa está vacía. **El último bombón fue oscuro.**
    }
bag-token-eaten =
    { $kind ->
        [milk] de leche, comido
       *[dark] oscuro, comido
    }
bag-token-back =
    { $kind ->
        [milk] de leche, devuelto
       *[dark] oscuro, devuelto
    }
bag-strip-legend = tachado: devuelto
bag-chance-now = Último de leche, desde aquí
bag-tally-name = Tus finales
bag-tally =
    { $dark ->
        [one] { $milk } de leche, { $dark } oscuro
       *[other] { $milk } de leche, { $dark } oscuros
    }
bag-pile =
    { $kind ->
        [milk] último de leche
       *[dark] último oscuro
    }
bag-poured = { $count } ({ $share })
bag-clear = Borrar

bag-milk = De leche
bag-dark = Oscuros
bag-chance = Último de leche
bag-rule = Tras devolver un bombón
bag-other-rule = The Riddler, una columna de acertijos, usa otra regla. Tras devolver un bombón, se reinicia: el siguiente se come, sea cual sea.
bag-rule-match = Seguir con ese tipo
bag-rule-restart = Reiniciar: comer el siguiente
bag-rule-name =
    { $rule ->
        [restart] reiniciar
       *[match] seguir
    }
bag-rules-note = ¿Conoces este acertijo por el Riddler? Allí la regla es **reiniciar**, que da exactamente { $restarting } con cualquier bolsa mixta. El { $matching } para 2 de leche y 8 oscuros no es un error: es la respuesta con la regla **seguir**.

bag-question =
    { $dark ->
        [one] Esta bolsa tiene { $milk } de leche y { $dark } oscuro. ¿Cuál es la probabilidad de que el último bombón sea de leche?
       *[other] Esta bolsa tiene { $milk } de leche y { $dark } oscuros. ¿Cuál es la probabilidad de que el último bombón sea de leche?
    }
bag-guess-label = Probabilidad
bag-guess = Predecir
bag-answer =
    { $rule ->
        [restart]
            { $dark ->
                [one] Para { $milk } de leche y { $dark } oscuro, con la regla «reiniciar», la probabilidad es **{ $chance }**.
               *[other] Para { $milk } de leche y { $dark } oscuros, con la regla «reiniciar», la probabilidad es **{ $chance }**.
            }
       *[match]
            { $dark ->
                [one] Para { $milk } de leche y { $dark } oscuro, con la regla «seguir», la probabilidad es **{ $chance }**.
               *[other] Para { $milk } de leche y { $dark } oscuros, con la regla «seguir», la probabilidad es **{ $chance }**.
            }
    }

bag-axis-milk = Bombones de leche
bag-axis-dark = Bombones oscuros
bag-axis-chance = Último de leche (%)
bag-axis-trials = Bolsas comidas (escala log.)
bag-axis-ended = Finales de leche (%)
bag-spot =
    { $dark ->
        [one] { $milk } de leche, { $dark } oscuro: { $chance } de que el último sea de leche
       *[other] { $milk } de leche, { $dark } oscuros: { $chance } de que el último sea de leche
    }
bag-pick-hint = Toca o haz clic para elegir una bolsa.
bag-off-chart = Tu bolsa se sale del gráfico
bag-off-map = Tu bolsa se sale del mapa
bag-curve = Probabilidad según el número de oscuros
bag-curve-title = Con más oscuros, sigue cerca de la mitad
bag-curve-title-no-milk = Sin leche, nunca acaba en leche
bag-curve-title-restart = Al reiniciar, siempre es la mitad
bag-curve-title-far = Devolver iguala las opciones
bag-curve-yours = tu bolsa: { $chance }
bag-curve-plain = sin devolver nada: { $chance }
bag-curve-line = { $milk } leche
bag-curve-summary = Con { $milk } de leche, la probabilidad de que el último sea de leche es { $first } con 1 oscuro y { $last } con { $span }.
bag-curve-levels = Con { $milk } de leche, la probabilidad de que el último sea de leche baja de { $first } con 1 oscuro a { $last } con { $span }, y se estabiliza en { $level }.
bag-curve-plain-summary = Si no se devolviera nada, bajaría del { $first } al { $last }.
bag-span = Curva hasta
bag-zoom-in = Ampliar cerca de la mitad
bag-zoom-out = Comparar con lo que uno supondría
bag-chart-options = Tamaños y colores de los gráficos
bag-heatmap = Probabilidad para cada bolsa
bag-heatmap-title =
    { $rule ->
        [restart] Acaba en leche justo la mitad de las veces (%)
       *[match] Acaba en leche cerca de la mitad de las veces (%)
    }
bag-heatmap-everywhere = { $chance } en todas
bag-heatmap-flat = Con la regla «reiniciar», en toda bolsa que tenga de 1 a { $size } de cada tipo, la probabilidad de que el último sea de leche es { $chance }.
bag-heatmap-stretched = En bolsas de 1 a { $size } bombones de cada tipo, la probabilidad va de { $lowest } a { $highest }. Los colores tienen más contraste cerca del 50 %.
bag-heatmap-linear = En bolsas de 1 a { $size } bombones de cada tipo, la probabilidad va de { $lowest } a { $highest }. La escala de colores es uniforme.
bag-size = Tamaño
bag-scale = Colores
bag-scale-stretched = Realzados
bag-scale-linear = Lineales

bag-exact = La fracción exacta
bag-decimal = Con siete cifras
bag-fraction = Como fracción irreducible
bag-no-fraction = Demasiado larga para calcularla: de leche × oscuros pasa de { $limit }.
bag-digits = { $start }… ({ $count } cifras)
bag-all-digits = Todas las cifras
bag-copy-fraction = Copiar la fracción
bag-copied-fraction = Fracción copiada.
bag-draws = Media de extracciones

bag-simulate = Simúlalo
bag-simulate-note = Deja que la máquina se coma esta bolsa una y otra vez, bombón a bombón, y cuente cómo termina.
bag-preset = { $count } bolsas
bag-trials = Otro número, hasta 10⁹
bag-stop = Parar
bag-new-luck = Probar suerte otra vez
bag-progress = Bolsas comidas
bag-no-run = Aún no se ha comido ninguna bolsa.
bag-held = Este enlace pide una simulación larga. Pulsa «Iniciar» cuando quieras.
bag-starting = Iniciando…
bag-simulated =
    { $trials ->
        [one] El último fue de leche en { $milk } de 1 bolsa: { $share }.
       *[other] El último fue de leche en { $milk } de { $trials } bolsas: { $share }.
    }
bag-simulated-so-far = Por ahora, el último fue de leche en { $milk } de { $trials } bolsas: { $share }.
bag-time-left = Tiempo restante: { $time }, más o menos.
bag-band-holds = El intervalo del 95 % va de { $low } a { $high }. La probabilidad exacta, { $exact }, queda dentro.
bag-band-misses = El intervalo del 95 % va de { $low } a { $high }. La probabilidad exacta, { $exact }, queda fuera, como pasa en una de cada veinte simulaciones.
bag-convergence = La estimación
bag-convergence-title =
    { $rule ->
        [restart]
            { $dark ->
                [one] Simulación: { $milk } de leche, { $dark } oscuro, regla «reiniciar»
               *[other] Simulación: { $milk } de leche, { $dark } oscuros, regla «reiniciar»
            }
       *[match]
            { $dark ->
                [one] Simulación: { $milk } de leche, { $dark } oscuro, regla «seguir»
               *[other] Simulación: { $milk } de leche, { $dark } oscuros, regla «seguir»
            }
    }
bag-convergence-expected = Cuantas más bolsas se coman, más debería acercarse a { $exact } la proporción de finales de leche.
bag-convergence-summary =
    { $trials ->
        [one] Tras 1 bolsa, la estimación es { $share }, y la probabilidad exacta es { $exact }.
       *[other] Tras { $trials } bolsas, la estimación es { $share }, y la probabilidad exacta es { $exact }.
    }
bag-convergence-spot =
    { $trials ->
        [one] Tras 1 bolsa: { $share }, en un intervalo de { $low } a { $high }
       *[other] Tras { $trials } bolsas: { $share }, en un intervalo de { $low } a { $high }
    }
bag-legend-estimate = estimación
bag-legend-band = intervalo de Wilson, 95 %
bag-legend-exact = exacta
bag-legend-expected = donde caerán 19 de cada 20

bag-why = ¿Por qué tan cerca de la mitad?
bag-why-streaks = El tipo más abundante sale en **rachas más largas**, así que se come más rápido, y eso equilibra la bolsa. Mira una bolsa con 2 de leche y 8 oscuros, extracción por extracción:
bag-why-yours = Al final queda poco de la ventaja inicial. En tu bolsa, la proporción de bombones de leche es { $share }, y la probabilidad de que el último sea de leche, { $chance }.
bag-why-one-kind = Tu bolsa tiene un solo tipo, así que ya se sabe cómo termina. Añade bombones del otro para ver el efecto.
bag-why-levels = Poner más oscuros solo añade rachas al principio. Por eso, con la regla «seguir», la curva se estabiliza: en { $one } con 1 de leche y en { $two } con 2. Solo se acerca al 50 % cuando hay muchos de los dos tipos.
bag-why-half = Por qué «reiniciar» da justo la mitad
bag-why-sorted = En cada reinicio, imagina que los bombones se ponen en fila al azar y se comen en orden hasta que cambia el tipo. Solo dos filas agotan un tipo: la que empieza con todos los de leche, que deja uno oscuro para el final, y la que empieza con todos los oscuros, que deja uno de leche. Las dos son **igual de probables**. Cualquier otra fila lleva a reiniciar con una bolsa mixta más pequeña, así que ningún tipo tiene nunca ventaja.
bag-why-exact = El álgebra, paso a paso
bag-why-states = Solo importa qué queda en la bolsa y qué tipo toca. Eso da tres estados. Llamemos $P$, $M$ y $D$ a la probabilidad, en cada uno, de que el último sea de leche. Para tu bolsa valen:
bag-diagram =
    { $rule ->
        [restart] Tres estados. Comer un bombón lleva al estado en el que toca ese tipo. Devolverlo lleva al estado en el que vale cualquiera.
       *[match] Tres estados. Comer un bombón lleva al estado en el que toca ese tipo. Devolverlo lleva al estado en el que toca el otro tipo.
    }
bag-diagram-legend = continua: se come; a trazos: se devuelve
bag-state-p = P: cualquiera
bag-state-m = M: toca leche
bag-state-d = D: toca oscuro
bag-eat-milk = de leche
bag-eat-dark = oscuro
bag-why-letters = Con $m$ de leche, $d$ oscuros y $n = m + d$ en total, el siguiente sale de leche con probabilidad $m/n$, y oscuro con probabilidad $d/n$.
bag-step-m = Supón que toca uno de leche. Si sale de leche, se come; si sale oscuro, se devuelve, y entonces toca uno oscuro:
bag-step-d = Lo mismo ocurre cuando toca oscuro. Así, $M$ depende de $D$ para la misma bolsa, y $D$ depende de $M$. Un programa que siguiera esto entraría en un bucle infinito:
bag-step-m-restart = Supón que toca uno de leche. Si sale de leche, se come; si sale oscuro, se devuelve, y entonces vale cualquiera:
bag-step-p = Cuando vale cualquiera, el que sale siempre se come:
bag-step-substitute = Sustituye la segunda ecuación en la primera:
bag-step-gather = Multiplica por $n^2$ y pasa a la izquierda los dos términos en $M(m,d)$:
bag-step-divide = Como $n^2 - md = m^2 + md + d^2$, divide por esa cantidad. A la derecha ya solo hay bolsas más pequeñas:
bag-step-collect = Agrupa los términos. A la derecha solo hay bolsas más pequeñas:
bag-why-worked = Para tu bolsa queda así:
bag-why-mirror = Las reglas tratan igual a los dos tipos, así que $D(m,d) = 1 - M(d,m)$, y una bolsa con tantos de uno como de otro da exactamente el 50 %. Si todos son de leche, da 1, y si todos son oscuros, 0. Las demás se deducen de ahí, de menor a mayor.
