daily = Barras de hoy
daily-of-date = Barras del { $date }
daily-date = Fecha
daily-other-day = Las barras de otro día
daily-invitation = Gana una de tres
daily-go-on = Termina la de ayer
daily-tomorrow = Mañana hay otras
daily-streak =
    { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
daily-rounds = Las tres barras del día
daily-round = Barra { $number }
daily-leave = ← Tu partida
daily-next = Siguiente barra
daily-again = Practicar otra vez
daily-tries =
    { $tries ->
        [0] No quedan intentos
        [one] Queda 1 intento
       *[other] Quedan { $tries } intentos
    }
daily-rule = Un mal corte cuesta un intento.
daily-on-course = Buen corte. Aún puedes ganar.
daily-status-refuted = Ese corte pierde
daily-status-practice = Corte de práctica
daily-refuted-at-once = La máquina se lleva **todo lo demás** y te deja la pieza roja.
daily-refuted-by-copying = La máquina deja **dos lados iguales**, y copiaría todos tus cortes.
daily-refuted = La máquina deja esta barra, en la que tiene **respuesta para cada corte**.
daily-taken-back = Se deshizo. El corte gris pierde: **busca otro**.
daily-last-try = Es tu último intento.
daily-lost = Perdiste esta barra. Ganaba el corte **verde**: sigue para practicar.
daily-late = Empezaste esta barra ayer, así que aún cuenta.
daily-past = Ese día ya pasó, así que sus barras son de práctica.
daily-future = Ese día aún no ha empezado donde estás, así que sus barras son de práctica.
daily-from-link = Estos cortes vinieron en un enlace, así que esto es práctica.
daily-practice = Esto es práctica. Vale tu primer resultado.
daily-row =
    { $outcome ->
        [won] Barra { $number }: ganada. Intentos restantes: { $tries }.
        [lost] Barra { $number }: perdida.
       *[open] Barra { $number }: por jugar. Intentos restantes: { $tries }.
    }
daily-dare = Bittersweet, { $date }. ¿Puedes vencer al jugador perfecto?
