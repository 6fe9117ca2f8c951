learn-lede = Cuatro lecciones cortas, paso a paso. No necesitas saber nada para empezar.

learn-all-done = Toca para repetirla.
learn-minutes = Unos { $count } min
learn-minutes-left = Quedan unos { $count } min
learn-start = Empezar
learn-continue = Continuar
learn-done = Hecha ✓
learn-start-over = Desde el inicio

learn-step = { $number } de { $count }
learn-back = Paso anterior
learn-next = Seguir
learn-skip = Saltar
learn-show = Ver cómo
learn-again = Reintentar
learn-new-luck = Probar suerte otra vez
learn-right = **¡Sí!**
learn-wrong = **Todavía no.**
learn-choice-right = { $answer } ✓
learn-choice-wrong = { $answer } ✗
learn-stop = Hasta aquí
learn-go-to = Ir al paso
learn-contents = Ver lecciones
learn-leave-chapter = Salir de este capítulo
learn-guess-title = Primero, predice
learn-end-title = Fin
learn-open-page = Abrir la página completa
learn-next-lesson = Siguiente lección: { $title }
learn-bonus = Extra: tres retos con sorpresa

learn-count =
    { $axis ->
        [x] **x** cuenta las ranuras inclinadas a la izquierda de la pieza roja: { $count }.
        [y] **y** cuenta las ranuras horizontales: { $count }.
       *[z] **z** cuenta las ranuras inclinadas a la derecha de la pieza roja: { $count }.
    }
learn-counts-done = Con x, y, z ya conoces toda la barra.
learn-said-bar =
    { $who ->
        [you] Dejas { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
        [computer] La máquina deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
        [first] El primer jugador corta y deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
        [second] El segundo jugador corta y deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
       *[nobody] La barra tiene { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
    }

learn-for-teachers = ¿Eres docente? Códigos QR, resultados del grupo, fichas y planes de clase:
learn-hand-out-lesson = Lección
learn-hand-out-until = Último paso
learn-hand-out-whole = La lección entera. Si eliges un paso anterior, nadie verá la respuesta antes de tiempo.
learn-hand-out-part = Se detiene después de «{ $title }».
