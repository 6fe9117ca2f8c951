learn-bar-rule-title = Mira una partida
learn-bar-chapter =
    { $number ->
        [1] 1 · Copiar
        [2] 2 · El secreto
       *[3] 3 · Ganar
    }
learn-bar-rule = Dos jugadores. Una barra de chocolate.
learn-watch = ▶ Mirar
learn-bar-rule-done = Por turnos, parten la barra por una línea, una **ranura**, y se comen el trozo sin la pieza roja. Pierde quien se queda con esa pieza amarga.

learn-bar-first-title = Tu turno
learn-bar-first = Toca una ranura para partir la barra por ahí. Déjale a la máquina solo la pieza roja.
learn-bar-first-wrong = Dejaste algo de chocolate. La máquina se lo come y te deja la pieza roja.
learn-bar-first-done = Un corte puede quitar cuanto quieras, siempre que siga una sola ranura.
learn-duel-your-turn =
    { $axis ->
        [x] La máquina cortó por la izquierda. Tu turno.
        [y] La máquina cortó en horizontal. Tu turno.
       *[z] La máquina cortó por la derecha. Tu turno.
    }

learn-bar-copy-title = Dos lados iguales
learn-bar-copy = Ahora hay { $count } ranuras a cada lado de la pieza roja, y empieza la máquina. ¿Sabrás responder a cada corte?
learn-bar-uneven = Dejaste los lados distintos: { $x } a la izquierda y { $z } a la derecha. Así la máquina los iguala y luego copia todos tus cortes.
learn-bar-copy-done = Si copias cada corte en el otro lado, siempre tienes respuesta. Así, el último corte es tuyo.

learn-bar-even-title = Pásale el problema
learn-bar-even = Esta vez empiezas tú. Corta de modo que después puedas copiar todas las jugadas de la máquina.
learn-bar-even-done = Dos lados iguales forman una **barra perdedora**: quien tiene que cortarla pierde, salvo que el otro falle. Para ganar, deja siempre barras perdedoras.

learn-bar-counts-title = Tres números
learn-bar-counts = Una barra más alta también tiene ranuras **horizontales**, que van de lado a lado. Por eso hacen falta tres números para describirla. Toca cada uno para iluminar sus ranuras.

learn-bar-fall-title = El techo baja
learn-bar-fall = Un acertijo: sin cortar ninguna ranura horizontal, reduce el valor de y.
learn-bar-fall-wrong =
    { $axis ->
        [y] Esa ranura era horizontal. Prueba con una inclinada.
       *[other] Todavía y = { $y }. Prueba a cortar un trozo más grande.
    }
learn-bar-fall-done = Una barra más estrecha también es más baja. El valor de y nunca supera x + z, así que bajó a { $x } + { $z } = { $y }.

learn-bar-unsafe-title = La última ranura
learn-bar-unsafe = La máquina acaba de cortar la última ranura de la izquierda, junto a la pieza roja. ¡Grave error! Gana con un solo corte.
learn-bar-unsafe-wrong = Aún queda chocolate. Hay una ranura que se lo lleva todo: busca junto a la pieza roja.
learn-bar-unsafe-done = Cuando falta un lado, un corte se lleva todo lo demás. Por eso las dos ranuras junto a la pieza roja son **peligrosas**: pierde el primero que corta una.

learn-bar-safe-title = Ranuras seguras
learn-bar-safe = Desde ahora, las dos ranuras peligrosas son grises. Las demás son **seguras**. ¿Cuántas ranuras seguras hay a la izquierda?
learn-bar-safe-other-side = Esas son las de la derecha. Cuenta en el otro lado.
learn-bar-safe-grey-too = Contaste también la ranura gris, que es peligrosa.
learn-bar-safe-done = Al contar solo las seguras salen los **números seguros**: x − 1, y, z − 1. Aquí valen { $x }, { $y } y { $z }: son los cuadritos que hay bajo la barra.

learn-bar-safely-title = Copia otra vez
learn-bar-safely = Quien se queda sin ranuras seguras tiene que cortar una gris, y pierde. Haz un corte para poder copiar después a la máquina.
learn-bar-safely-wrong = Los números seguros son ahora { $y } en horizontal y { $z } a la derecha. Para copiar, deben ser iguales.
learn-bar-safely-done = Hay { $count } en horizontal y { $count } a la derecha. Lo que la máquina quite de un grupo, quítalo tú del otro. A ella se le acaban antes.

learn-bar-split-title = Bloques
learn-bar-split = Con tres números seguros no basta con copiar. El secreto es separar cada uno en **bloques** de 4, 2 y 1, de mayor a menor. Toca cada fila de cuadritos.
learn-bar-split-row =
    { $parts ->
        [one] { $count } es un solo bloque.
       *[other] { $count } se separa en { $sum }.
    }
learn-bar-split-done = Ninguna fila repite un tamaño, y para números mayores se añaden 8, 16, etc. Es el sistema **binario**.

learn-bar-pair-title = Parejas
learn-bar-pair = Dos bloques del mismo tamaño pueden ser **pareja**, como los dos lados iguales. Toca un bloque y luego su pareja. Empareja todos los que puedas.
learn-pair-held = Ahora toca otro { $size }.
learn-pair-alone = No hay otro { $size } libre. Tócalo de nuevo para soltarlo.
learn-pair-made = Esos bloques de { $size } son pareja. ¿Encuentras otra?
learn-pair-unlike = Un { $first } y un { $second } no miden lo mismo. Para ser pareja deben ser iguales.
learn-pair-done =
    { $count ->
        [one] El bloque de { $blocks } no tiene pareja, y por eso brilla. Lo llamaremos **sobrante**.
       *[other] Los bloques de { $blocks } no tienen pareja, y por eso brillan. Los llamaremos **sobrantes**.
    }
learn-pair-all = Cada bloque tiene pareja, y **eso hace perdedora a una barra**. Todo corte rompe una pareja, y el rival siempre puede arreglarlo. La lección de la barra muestra cómo.

learn-bar-partners-title = Sin sobrantes
learn-bar-partners = Haz un corte para que todos los bloques tengan pareja. El sobrante brilla: toca una ranura de su dirección, arriba en la barra.
learn-bar-partners-done = Ese es todo el secreto: **una barra sin sobrantes es una barra perdedora.** Deja una en cada turno y ganarás.
learn-bar-partners-wrong = Inténtalo otra vez, y quita { $size } de la fila que brillaba al principio.
learn-bar-partners-too-much = Quitaste demasiado: quita solo el { $size } que brillaba.
learn-cut-unsafe = Esa ranura es peligrosa: la máquina se llevaría todo lo demás con un corte.
learn-cut-left-over =
    { $count ->
        [one] El bloque de { $blocks } no tiene pareja.
       *[other] Los bloques de { $blocks } no tienen pareja.
    }

learn-bar-xor-title = Esto tiene nombre
learn-bar-xor = Separa unos números en bloques, emparéjalos y suma solo los sobrantes. Eso se llama **suma nim** (o XOR) y se escribe **⊕**. ¿Cuánto es { $x } ⊕ { $y } ⊕ { $z }?
learn-bar-xor-counted = Esa es la cantidad de sobrantes. Suma sus tamaños.
learn-bar-xor-added = Sumaste todos los bloques. No cuentes los que tienen pareja.
learn-bar-xor-done = Los sobrantes suman { $sum } = { $total }. Una barra perdedora no tiene ninguno, así que sus números seguros cumplen **(x − 1) ⊕ y ⊕ (z − 1) = 0**.

learn-bar-spoil-title = Por qué funciona (1)
learn-bar-spoil = Esta barra no tiene sobrantes. ¿Hay algún corte que la mantenga así? Toca cada ranura segura para ver qué dejaría.
learn-untried =
    { $count ->
        [one] Falta 1 ranura por probar.
       *[other] Faltan { $count } ranuras por probar.
    }
learn-bar-spoil-done = **No hay ninguno.** Un corte cambia una sola fila, y eso siempre crea un sobrante. Si además baja la altura, esta supera a las otras dos filas juntas y no se empareja.

learn-bar-mend-title = Por qué funciona (2)
learn-bar-mend = Tu rival siempre deja sobrantes. ¿Podrás quitarlos cada vez? Busca el corte que elimina estos dos. Empieza por el mayor.
learn-bar-mend-elsewhere = El { $size } sigue sobrando. Solo se rompe con un corte en su propia fila.
learn-bar-mend-deeper = Es la fila correcta, pero el { $size } sigue entero. Corta más.
learn-bar-mend-nearly = Pero el { $size } ya no está, así que prueba otra ranura de ese lado.
learn-bar-mend-done = Rompe el mayor sobrante y deja solo los cuadros que las otras filas necesitan como pareja. Siempre alcanza, porque 4 es más que 2 + 1.

learn-bar-practice-title = Práctica
learn-bar-practice = Corta para que no queden sobrantes. Ojo: algunas barras ya vienen sin ellos, y entonces ningún corte gana. Acierta tres, o sigue cuanto quieras.
learn-no-cut-wins = Ningún corte gana
learn-another-bar = Otra barra
learn-practice-won = Dejas una barra perdedora.
learn-practice-lost = No tiene sobrantes, así que cualquier corte la estropea.
learn-practice-look = Así que hay un corte ganador. ¿Lo encuentras?
learn-practice-was-lost = Esa barra no tenía sobrantes, así que ningún corte ganaba. Revisa los bloques antes de cortar.
learn-practice-score = Aciertos a la primera: { $score } de { $count }.

learn-bar-finale-title = El jugador perfecto
learn-bar-finale = La máquina nunca falla, pero esta barra se puede ganar. Ahora separas tú: toca los bloques punteados hasta que cada fila sume su número. Luego corta.
learn-finale-row = Los bloques de esa fila suman { $sum }, y necesita { $count }. Toca otra vez un bloque para quitarlo.
learn-finale-row-right = Esa fila ya suma { $count }. Ahora otra fila.
learn-finale-split = Las tres suman bien. Busca el mayor bloque sin pareja y corta en su fila, de modo que no quede ningún sobrante.
learn-finale-slip = Desde aquí ganaría el jugador perfecto. Deshaz el corte y vuelve a mirar.
learn-finale-finish = La máquina tuvo que cortar una ranura gris. Ahora un solo corte se lleva todo lo demás.
learn-finale-helped = Ganaste, con una segunda oportunidad. Para la corona, gana otra barra sin deshacer ningún corte.
learn-take-back = Deshacer
learn-bar-finale-done = **¡Venciste al jugador perfecto!** Con pura suerte nadie llega muy lejos.

learn-bar-end = Para ganar: separa los números seguros en bloques y deja una barra sin sobrantes. En la página completa hay barras más grandes, pistas y partidas contra un amigo.

learn-tray = Números seguros
learn-tray-block = { $size }, en la fila «{ $direction }»
learn-tray-block-paired = { $size }, en la fila «{ $direction }», con pareja
