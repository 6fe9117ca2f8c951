class-lede = Dos clases de 45 minutos, hechas con enlaces listos para usar.
class-pool-lede = Los alumnos vacían bolsas de bombones en sus teléfonos y dicen en cuántas el último fue de leche. Reúne aquí los resultados.

class-pool = Reúne los resultados
class-result = { $milk } de { $bags }
class-entry = Finales de leche de un alumno, sobre su total de bolsas
class-entry-note = Escribe 3/10 o 3 de 10, o pega una tabla de una hoja de cálculo. Este dispositivo guarda los recuentos hasta que los borres, y nunca un nombre.
class-add = Añadir
class-added-one = El resultado { $number } es { $result }.
class-added = Se añadieron { $count } resultados.
class-added-some =
    { $rows ->
        [one] Resultados añadidos: { $count }. Se omitió 1 fila.
       *[other] Resultados añadidos: { $count }. Se omitieron { $rows } filas.
    }
class-pooled = Estimación de la clase
class-exact = Probabilidad exacta
class-no-results = Cada resultado afina la estimación.
class-pooled-bags =
    { $bags ->
        [one] El último fue de leche en { $milk } de 1 bolsa.
       *[other] El último fue de leche en { $milk } de { $bags } bolsas.
    }
class-range = El valor real probablemente está entre { $low } y { $high }.
class-show-exact = Ver probabilidad
class-hide-exact = Ocultar probabilidad
class-simulate = Simular una clase
class-simulate-again = Otra
class-simulated = Clase simulada, no la tuya: { $share }. Alumnos: { $pupils }. Bolsas por alumno: { $bags }.
class-which-bag =
    { $dark ->
        [one] La bolsa tiene { $milk } de leche y { $dark } oscuro, con la regla «{ $rule }».
       *[other] La bolsa tiene { $milk } de leche y { $dark } oscuros, con la regla «{ $rule }».
    }
class-roll = Elige un resultado para corregirlo o quitarlo
class-correct = Resultado { $number }
class-not-corrected = El resultado { $number } no se cambió a «{ $text }». Vuelve a elegirlo para arreglarlo.
class-remove = Quitar
class-clear = Borrar todo
class-left-behind =
    { $count ->
        [one] 1 resultado se queda con la bolsa de { $milk } de leche y { $dark } oscuros, con la regla { $rule }.
       *[other] { $count } resultados se quedan con la bolsa de { $milk } de leche y { $dark } oscuros, con la regla { $rule }.
    }
class-move = Pasar a esta bolsa
class-stored = Guardado en este dispositivo
class-stored-more = Clases anteriores
class-stored-pool = **{ $result }**, para { $milk } de leche y { $dark } oscuros, con la regla { $rule }. Alumnos: { $pupils }.
class-stored-open = Abrir estos resultados
class-stored-erase = Borrar
class-dots-title = El resultado de cada alumno
class-dots-hint = Toca un punto para corregirlo o quitarlo.
class-dots-across = Bolsas con final de leche (%)
class-dots-up = Alumnos
class-dots-pupil = un alumno
class-dots-pooled = la clase
class-dots-range = intervalo 95 %
class-dots-exact = exacta
class-dots-simulated = simulado
class-dots-empty = Aún no hay ningún resultado.
class-dots-summary =
    { $count ->
        [one] Un resultado por ahora: { $least }.
       *[other] { $count } resultados, de { $least } a { $most }.
    }
class-dots-spot =
    { $class ->
        [simulated] Alumno simulado { $number }: { $result }, es decir, { $share }
       *[real] Resultado { $number }: { $result }, es decir, { $share }
    }

## The preview of a pasted table

import-name = Revisa la tabla
import-gives = Resultado
import-row = Fila { $number }:
import-column = Columna { $number }
import-role-none = Omitir
import-role-milk = Leche
import-role-dark = Oscuro
import-role-result = Fracción
import-role-pupils = Alumnos con él
import-bags-each = Bolsas por alumno
import-needs-columns = Encima de cada columna, elige qué contiene: finales de leche, finales oscuros, bolsas o fracciones como 3/10.
import-needs-bags = Escribe cuántas bolsas comió cada alumno, o elige otra columna.
import-nothing = Se omiten todas las filas.
import-rows = Filas incluidas: { $taken } de { $rows }.
import-pool = El total quedará en { $milk } de { $bags }, es decir, { $share }.
import-confirm = Añadir los resultados
import-cancel = Cancelar
import-title = sobre el encabezado
import-heading = encabezado
import-other-heading = bajo otro encabezado
import-total = ¿total o media?
import-blank = celda vacía
import-unnamed = primera celda vacía
import-unusual = distinta de las demás
import-same-name = mismo nombre que una fila posterior
import-added-already = ¿ya añadido?
import-not-a-count = no es un recuento
import-not-a-result = no es un resultado
import-date = parece una fecha
import-more-than-bags = más finales que bolsas
import-bags-out-of-range = de 1 a { $limit } bolsas
import-does-not-add-up = leche + oscuros ≠ bolsas
import-no-room = más de { $limit } alumnos
import-switched-out = la has omitido

class-bag = Reparte la bolsa
class-lesson = Reparte una lección
class-print = Imprime una ficha
class-print-bar = Seis barras, en tres niveles: hay que marcar un corte ganador o decir que no existe.
class-bar-sheet = Ficha de la barra
class-print-bag = Predecir, contar y comparar. Cada ficha ocupa una página, y sus soluciones, otra.
class-bag-sheet = Ficha de la bolsa

sheet-print = Imprimir
sheet-new = Otras barras
sheet-level = Dificultad
sheet-level-name =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[medium] Media
    }
sheet-name = Nombre
sheet-date = Fecha
sheet-stamp = { $level } · semilla { $seed }
sheet-key = Soluciones: { $title }
sheet-bar-task = Por turnos, dos jugadores parten una barra por una ranura y se comen el trozo sin la pieza negra, que es amarga. Pierde quien se queda con ella. **Te toca. Resalta una ranura ganadora o marca la casilla.** x, y, z cuentan las ranuras izquierdas, horizontales y derechas.
sheet-bar-scan = Escanea y juega
sheet-none = Ningún corte gana
sheet-bar-key = Las ranuras ganadoras van en trazo grueso, y vale cualquiera de ellas. Un corte como x3 deja tres ranuras en su dirección.
sheet-cut = { $cut } deja { $bar }
sheet-no-cut = Ningún corte gana.
sheet-bag-task =
    { $rule ->
        [restart]
            { $dark ->
                [one] Una bolsa de bombones tiene **{ $milk } de leche y { $dark } oscuro**. Saca uno sin mirar y cómetelo. Sigue comiendo mientras salgan iguales. Si sale uno distinto, devuélvelo y empieza de nuevo: cómete el siguiente, sea cual sea. ¿Será de leche el último?
               *[other] Una bolsa de bombones tiene **{ $milk } de leche y { $dark } oscuros**. Saca uno sin mirar y cómetelo. Sigue comiendo mientras salgan iguales. Si sale uno distinto, devuélvelo y empieza de nuevo: cómete el siguiente, sea cual sea. ¿Será de leche el último?
            }
       *[match]
            { $dark ->
                [one] Una bolsa de bombones tiene **{ $milk } de leche y { $dark } oscuro**. Saca uno sin mirar y cómetelo. Sigue comiendo mientras salgan iguales. Si sale uno distinto, devuélvelo: ahora toca ese tipo. ¿Será de leche el último?
               *[other] Una bolsa de bombones tiene **{ $milk } de leche y { $dark } oscuros**. Saca uno sin mirar y cómetelo. Sigue comiendo mientras salgan iguales. Si sale uno distinto, devuélvelo: ahora toca ese tipo. ¿Será de leche el último?
            }
    }
sheet-bag-scan = Escanea y abre tu bolsa
sheet-guess = 1\. Predice
sheet-guess-task = Probabilidad de que el último sea de leche (%)
sheet-guess-why = ¿Por qué lo crees?
sheet-tally = 2\. Cuenta
sheet-tally-task = Vacía { $bags } bolsas y marca de qué tipo es el último bombón de cada una.
sheet-total = Total
sheet-compare = 3\. Compara
sheet-milk-endings = Finales de leche
sheet-bags = Bolsas
sheet-share = Porcentaje
sheet-me = Yo
sheet-class = La clase
sheet-exact-task = La probabilidad exacta (%)
sheet-compare-why = ¿Qué porcentaje esperas que se le acerque más, el tuyo o el de la clase? ¿Por qué?
sheet-guess-uneven = Muchos alumnos responden con la proporción de bombones de leche. Pero el tipo abundante se come en rachas largas y el escaso en rachas cortas, así que una bolsa mixta se equilibra al vaciarse.
sheet-guess-even = Hay tantos de un tipo como del otro, y la regla los trata igual, así que ninguno tiene ventaja.
sheet-bag-key-one-kind = Esta bolsa tiene un solo tipo, así que el azar no interviene. La probabilidad de que el último sea de leche es **{ $chance }**, y todos obtienen { $endings } de { $bags }. Para experimentar, pon de los dos tipos.
sheet-bag-key =
    __La probabilidad exacta__ de que el último sea de leche, con { $milk } de leche y { $dark } de chocolate oscuro, es **{ $chance }**.

    __Predice.__ { $guess }

    __Cuenta.__ En { $bags } bolsas, la media de finales de leche es { $mean }. Al menos nueve de cada diez alumnos obtienen **entre { $least } y { $most }**.

    __Compara.__ El porcentaje de la clase suele acercarse más. La dispersión debida al azar disminuye con la raíz cuadrada del número de bolsas, así que 25 alumnos juntos son cinco veces más precisos que uno solo.

plan-minutes = { $count } min
plan-start = Empezar
plan-previous = Parte anterior: { $name }
plan-next = Parte siguiente: { $name }
plan-end = Terminar el plan de clase
plan-bar = Plan de clase: estrategias ganadoras y sistema binario
plan-bar-play = **La clase juega contra una máquina perfecta** en el proyector, y pierde. ¿Fue mala suerte?
plan-bar-play-name = Jugamos juntos
plan-bar-copy = **Los alumnos descubren la estrategia de copiar.** Pregunta cómo es una posición en la que quien juega no puede evitar perder.
plan-bar-copy-name = Copiar
plan-bar-binary = **Los números se descomponen en 4, 2 y 1**, y los bloques se emparejan. Los alumnos descubren por qué funciona siempre.
plan-bar-binary-name = Bloques y binario
plan-bar-sheet = **La ficha**, sin teléfonos. Por parejas, cada uno comprueba en binario los cortes del otro.
plan-bar-sheet-name = La ficha
plan-bar-finale = **Todos vencen al jugador perfecto** en una barra nueva.
plan-bar-finale-name = Vence a la máquina
plan-bag = Plan de clase: probabilidad experimental y teórica
plan-bag-show = **Vacía una bolsa con toda la clase** en el proyector, y anota las predicciones.
plan-bag-show-name = Una bolsa juntos
plan-bag-eat = **Cada alumno predice y vacía diez bolsas.** El enlace se detiene antes de la respuesta.
plan-bag-eat-name = Diez bolsas cada uno
plan-bag-pool = **Reúne los resultados.** ¿Por qué son distintos? Pon una clase simulada junto a la tuya y luego muestra la probabilidad.
plan-bag-pool-name = Reunir resultados
plan-bag-tree = **Los alumnos resuelven una bolsa diminuta** con un diagrama de árbol y llegan a la respuesta exacta.
plan-bag-tree-name = La respuesta exacta
plan-bag-million = **Con un millón de bolsas**, el resultado se acerca mucho a esa respuesta. ¿Cuántas tendría que vaciar la clase?
plan-bag-million-name = Un millón de bolsas
