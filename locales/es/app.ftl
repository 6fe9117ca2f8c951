app-name = Bittersweet
app-tagline = Tres acertijos de comida para jugar
menu = Menú: más páginas, idioma, tema y compartir
menu-about =
    { $page ->
        [lab] Inventa una barra y pon a prueba tu propia regla.
       *[class] Planes de clase, fichas y resultados del grupo.
    }
window-title = { $page } · Bittersweet
nav-name = Acertijos
footer-offline = Todo se calcula en tu dispositivo. Tras la primera visita, funciona sin conexión.
footer-licences = Licencias del código y de las tipografías
lede-lesson = Aprende cómo
scheme = Tema
scheme-automatic = Automático
scheme-light = Claro
scheme-dark = Oscuro
sound = Sonido

two-sentences = { $first } { $second }
list-comma = { $most }, { $last }
list-and = { $most } y { $last }
list-or = { $most } o { $last }
percent-under = menos de { $limit }
percent-over = más de { $limit }
duration =
    { $unit ->
        [years] { $amount } años
        [days] { $amount } días
        [hours] { $amount } horas
        [minutes] { $amount } minutos
       *[seconds]
            { $count ->
                [one] { $amount } segundo
               *[other] { $amount } segundos
            }
    }

start = Iniciar
pause = Pausar
cancel = Cancelar
dismiss = Cerrar
no-value = no hay
working = Calculando…
show-answer = Ver la respuesta
your-guess = Tu predicción: **{ $guess }**.
guess-right = ¡Acertaste!
guess-wrong = Pues no.

copy-link = Copiar enlace
copied-link = Enlace copiado.
challenge-friend = Reta a un amigo
copied-challenge = Copiado. Envíaselo a un amigo.
copied-without-refused = Copiado, pero sin el texto rechazado. El enlace lleva el último valor aceptado.
copy-for-class = Copiar para la clase
copy-for-class-note = Cada alumno predice primero y obtiene sus propios resultados al azar.
copy-iframe = Copiar iframe
copied-iframe = Se copió el HTML de un iframe.
copy-refused = El navegador no permitió copiarlo. Cópialo de aquí:
copy-not-shared = No se compartió. Puedes copiarlo de aquí:
copy-by-hand = Texto para copiar
share-fold = Semilla, respuestas e iframe
seed = Semilla
seed-note = La misma semilla da los mismos resultados al azar en cualquier dispositivo. Déjala en blanco para usar una nueva.
luck-fixed = Una semilla fija el azar de esta página.
luck-free = Liberarlo
luck-freed = Ahora el azar es solo tuyo.
bring-back-what =
    { $what ->
        [race] Recuperar la carrera
        [tally] Recuperar el recuento
        [simulation] Recuperar la simulación
        [game] Recuperar la partida
        [guess] Recuperar tu predicción
        [formulas] Recuperar tus fórmulas
        [step] Recuperar tu último intento
        [results] Recuperar los resultados
       *[worksheet] Recuperar la hoja anterior
    }
brought-back = Recuperado.
unread-damaged = Parte del trabajo guardado está dañado y no se pudo abrir. Se ha apartado, no borrado.
unread-later = Parte del trabajo se guardó con una versión más nueva y no se puede abrir aquí. Se deja como está. Recarga para obtener esa versión.
answers = Mostrar las respuestas sin pedir una predicción
embed-open = Abrir en Bittersweet
embed-back = ← { $page }
present = Modo proyector
present-leave = Salir del modo proyector
class-link = Kit de aula
qr-show = Ver código QR
qr-name = Código QR del enlace
qr-title = Escanea para abrir
qr-close = Cerrar
qr-as-it-is = Tal como está
qr-own-luck = Tal como está, con azar propio
qr-same-luck = Tal como está, con el mismo azar para todos
qr-guess-first = Con predicción y azar propio
qr-up-to-here = Desde el inicio hasta el paso { $number }
qr-this-device = Los teléfonos de los alumnos no pueden abrir esto: { $host } se refiere solo a este equipo. Sube el sitio a un servidor web y genera el código allí.
qr-this-network = Solo pueden abrir esto los teléfonos de la misma red, porque { $host } es una dirección privada.
qr-refused = Algo de lo escrito en la página no se aceptó y no está en este código. Ciérralo para ver qué es.
qr-dense = Este enlace tiene { $count } caracteres, así que su código quizá sea demasiado denso para escanearlo desde un pupitre. Envía el propio enlace, o uno más corto.
qr-too-long = Este enlace tiene { $count } caracteres, demasiados para un código QR. Envía el propio enlace.

worker-not-allowed = Este navegador no permite el proceso en segundo plano.
worker-not-loaded = No se pudo cargar el proceso en segundo plano.
worker-crashed = El proceso en segundo plano se detuvo por un error.

chart-role = gráfico
chart-hint = Toca o señala para leer un valor.
named-value = { $name }: { $value }
chart-keys = Las flechas leen los valores, y Enter elige uno.
chart-keys-camera = Las flechas giran la vista; + y − la acercan y la alejan. Mayús con las flechas lee los puntos, y Enter elige uno.
chart-data = Datos y descargas
save-png = Guardar PNG
save-svg = Guardar SVG
save-csv = Guardar CSV
save-spreadsheet = Guardar CSV con coma decimal
save-scrambled = No se guardó nada: para evitar el rastreo, este navegador altera las imágenes que crea una página. Permite que este sitio lea su lienzo, o guarda el CSV.
writing-file = Creando el archivo
table-rows = { $name }: filas { $from } a { $to } de { $count }
table-earlier = Filas anteriores
table-later = Filas siguientes

board-name = La barra { $bar }
board-name-in-words = Una barra de chocolate. Ranuras a la izquierda de la pieza roja: { $x }. Ranuras horizontales: { $y }. Ranuras a la derecha: { $z }.
board-counts = La barra { $bar }, con k = { $k }. x cuenta las ranuras a la izquierda de la pieza amarga; y, las horizontales; z, las de la derecha.
board-counts-in-words = Ranuras: x = { $x } a la izquierda, y = { $y } en horizontal, z = { $z } a la derecha.
board-picture = La barra { $bar }, con k = { $k }
board-handle = { $cut }, deja { $leaves }
board-winning-handle = { $cut }, deja { $leaves }, corte ganador
board-handle-in-words =
    { $axis ->
        [x] Ranura izquierda { $number } desde la pieza roja. Deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
        [y] Ranura horizontal { $number } desde abajo. Deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
       *[z] Ranura derecha { $number } desde la pieza roja. Deja { $x } a la izquierda, { $y } en horizontal y { $z } a la derecha.
    }
board-handle-greyed = Gris. { $name }
board-handle-ticked = Probada. { $name }
board-keys = ↑ y ↓ eligen la dirección, ← y → eligen la ranura, y Enter corta.
board-confirm = ¿Cortar { $cut }?
board-confirm-in-words = ¿Cortar aquí?
board-nudge-left = Ranura de la izquierda o de abajo
board-nudge-right = Ranura de la derecha o de arriba
board-nudge-turn = Cambiar de dirección

gasket-tab = Fractal
gasket-title = El fractal
bag-tab = Bolsa
bag-title = La bolsa de bombones
race-tab = Carrera
race-title = La carrera de palillos
learn-tab = Guía
learn-title = Lecciones
learn-lesson-title =
    { $lesson ->
        [bar] Cómo ganar en la barra
        [gasket] La figura oculta
        [bag] El último bombón
       *[race] Vence al más rápido
    }
learn-lesson-question =
    { $lesson ->
        [bar] ¿Puedes vencer a quien nunca falla?
        [gasket] ¿Qué figura forman las barras perdedoras?
        [bag] Casi todos los bombones son oscuros. ¿Será de leche el último?
       *[race] La máquina es más rápida. ¿Puedes ganar?
    }
class-title = El kit de aula
class-open = Abrir
lab-title = El laboratorio
