daily = Barra del día
daily-date = Barra de la fecha
daily-invitation = Un solo intento
daily-go-on = Termina tu partida
daily-tomorrow = Mañana hay otra
daily-streak =
    { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
daily-first-try = { $date } · primer intento
daily-practice = { $date } · práctica
daily-rule = Hoy todos tienen esta barra, y se puede ganar. **Cuenta un intento**, sin deshacer.
daily-squares = Cortes que conservaron la victoria: { $kept } de { $count }.
daily-dare = Bittersweet, { $date }. ¿Puedes vencer al jugador perfecto?
