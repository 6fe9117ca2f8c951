learn-lede = Cuatro lecciones cortas, paso a paso. No necesitas saber nada para empezar.

learn-not-begun = { $count } pasos
learn-progress = Llevas { $done } de { $count } pasos
learn-all-done = Toca para repetirla.
learn-start = Empezar
learn-continue = Continuar
learn-done = Hecha ✓
learn-chapters = { $count } capítulos cortos
learn-start-over = Desde el inicio

learn-step = { $number } de { $count }
learn-step-limited = { $number } de { $count }, hasta el { $until }
learn-part = Parte { $number } de { $count }
learn-cue-press = Pulsa «{ $button }».
learn-cue-choose = Elige una respuesta. Fallar no cuesta nada.
learn-cue-groove = Toca una ranura de la barra.
learn-cue-tap = Toca en el dibujo de arriba.
learn-cue-blocks = Toca los bloques bajo el dibujo.
learn-cue-watch = Mira…
learn-cue-bowl = Toca el tazón central para tomar, o el de la máquina para robar. Puedes cambiar cuando quieras.
learn-cue-slider = Mueve el control hasta tu predicción.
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
learn-said-step = Paso { $number } de { $count }: { $title }. { $prompt }
learn-go-to = Ir al paso
learn-contents = Ver lecciones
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

learn-for-teachers = ¿Eres docente? Códigos QR, resultados del grupo, fichas y planes de clase:
learn-hand-out-lesson = Lección
learn-hand-out-until = Último paso
learn-hand-out-whole = La lección entera. Si eliges un paso anterior, nadie verá la respuesta antes de tiempo.
learn-hand-out-part = Se detiene después de «{ $title }».
