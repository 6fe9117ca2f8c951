accepts-whole = { $key } admite un número entero de { $least } a { $most }.
accepts-rate = { $key } admite un número de { $least } a { $most }, como 0.5, 1/3 o 50%.
accepts-percentage = Una predicción es una probabilidad del 0 % al 100 %, como 25% o 1/4.
accepts-position = { $key } admite una posición x,y,z, como 5,7,6.
accepts-cuts = { $key } admite una lista de cortes válidos, como x3,y1.
accepts-words = { $key } admite { $words }.
accepts-results = Un resultado indica los finales de leche sobre el total de bolsas, como 3/10.
accepts-grabs = { $key } acepta las decisiones de una carrera, tal como las escribe la página.
accepts-date = { $key } acepta una fecha que empiece por el año, como 2027-03-01, o today.
accepts-low-bars = { $key } solo admite barras con y ≤ ⌊(x+z)/k⌋.
accepts-narrow-bars = { $key } solo admite barras en las que ni x ni z pasen de { $limit }.
quoted-label = «{ $label }»

error-empty = Se dejó en blanco.
error-unreadable = «{ $text }» no se puede leer así.
error-out-of-range = «{ $text }» está fuera del rango.
error-too-long = «{ $text }» tiene más de { $limit } caracteres.
error-exponent = «{ $text }» tiene un exponente fuera de ±{ $limit }.
error-ambiguous-point = «{ $text }» es ambiguo: el punto podría separar miles o decimales.
error-ambiguous-comma = «{ $text }» es ambiguo: la coma podría separar miles o decimales.
error-ambiguous-share = ¿«{ $text }» quiere decir 1% o que es seguro? Escribe 1% o 100%.
error-not-whole = «{ $text }» no es entero.
error-divides-by-zero = «{ $text }» divide por cero.
error-not-three-counts = «{ $text }» no son tres números enteros.
error-no-such-word = «{ $text }» no es ninguna de esas opciones.
error-too-tall = Para { $bar }, el límite es { $sum }, pero y = { $y } lo supera.
error-not-a-cut =
    { $legal ->
        [0] «{ $text }» no es un corte.
        [one] Tras 1 corte válido, «{ $text }» no es un corte.
       *[other] Tras { $legal } cortes válidos, «{ $text }» no es un corte.
    }
error-no-such-groove =
    { $legal ->
        [0] La barra { $bar } no tiene la ranura { $cut }.
        [one] Tras 1 corte válido, { $bar } no tiene la ranura { $cut }.
       *[other] Tras { $legal } cortes válidos, { $bar } no tiene la ranura { $cut }.
    }
error-no-pass = La jugada { $number } es un pase, y no hay ninguno disponible.
error-empty-bag = En una bolsa vacía no hay último bombón: no puede haber 0 de leche y 0 oscuros a la vez.

result-unreadable = «{ $text }» no se puede leer como resultado.
result-no-bags = «{ $text }» tiene un solo número. Un resultado necesita los finales de leche y las bolsas.
result-more-milk = «{ $text }» tiene más finales de leche que bolsas. Los finales de leche van primero.
result-bags-out-of-range = «{ $text }» está fuera del rango: cada alumno tiene de 1 a { $limit } bolsas.
result-date = «{ $text }» parece una fecha, que es en lo que una hoja de cálculo convierte 3/10. Da formato de texto a la columna y vuelve a escribirlo, o usa dos columnas.
result-decimal = «{ $text }» podría ser un decimal o dos columnas. Escríbelo como fracción, con /.
result-too-many-columns = No se añadió nada, porque una tabla puede tener hasta { $limit } columnas. Copia solo las de los resultados.
result-class-is-full = No queda sitio para «{ $text }»: una clase tiene hasta { $limit } alumnos.
result-too-long = No se añadió nada, porque solo se pueden leer { $limit } caracteres a la vez.
result-too-many-rows = No se añadió nada, porque una tabla puede tener hasta { $limit } filas.
result-more-alike = Lo mismo pasa con { $count } más.

link-refused = { $refusal } Se usa el valor predeterminado.
link-lowered = { $refusal } Se usa ese límite.
link-repeated = { $key } admite un solo valor, pero el enlace le da varios. Se usa el valor predeterminado.
link-overruled = Se ignoró { $key }, porque otra clave del enlace ya fija su valor.
link-needs = Se ignoró { $key }, porque necesita { $other }.
link-moves-dropped = Se descartó moves, porque no se aceptó la barra a la que corresponde.
link-grabs-cut-short = Se descartó parte de grabs, porque esas decisiones no caben en esta carrera.
link-results-dropped = Se descartaron algunos resultados del enlace; los demás se conservan.
link-no-page = La página «{ $page }» no existe. Las páginas son { $routes }. Aquí tienes la barra.
link-too-long = Un enlace puede tener hasta { $limit } caracteres. Este tiene más, así que no se leyó.
link-misspelt = Se ignoró «{ $typed }» en el enlace. ¿Quería decir { $real }?
link-answers-refused = { $refusal } Las respuestas quedan ocultas hasta que hagas tu predicción o las pidas.
link-answers-repeated = answers admite un solo valor, pero el enlace le da varios. Las respuestas quedan ocultas hasta que hagas tu predicción o las pidas.
link-answers-misspelt = En el enlace, «{ $typed }» se parece a answers, así que las respuestas quedan ocultas hasta que hagas tu predicción o las pidas.
