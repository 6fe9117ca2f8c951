accepts-formula = No se aceptó el valor de { $key }.
accepts-slice = { $key } admite una letra y un número, como x3, y0 o z12.
error-no-such-slice = En esta tabla, { $axis } llega hasta { $limit }.

formula-at = En el carácter { $place }, «{ $part }»: { $advice }
formula-too-long = Una fórmula puede tener hasta { $limit } caracteres.
formula-too-deep = se admiten hasta { $limit } niveles de paréntesis.
formula-huge-number = este número necesita más de 64 bits.
formula-unknown-sign = ese signo no existe. Usa paréntesis, floor( ) y palabras como and, or y mod.
formula-unknown-name = ese nombre no existe. Una forma admite x, z; una afirmación, también y, G, P, N. Escribe las constantes como números.
formula-caret = esto podría ser una potencia o un XOR. Escribe { $power } si es una potencia, o bien xor.
formula-root = una raíz cuadrada no es exacta. Escribe isqrt(x), que la redondea hacia abajo.
formula-logarithm = un logaritmo no es exacto. Escribe ilog2(x), que lo redondea hacia abajo.
formula-unclear-product = esto se puede agrupar de dos maneras. Añade paréntesis, como en (1/2)x o 1/(2x).
formula-missing-operator = falta un signo antes del número. Escribe + o { $times }, o { $power } para una potencia.
formula-mixed-bits = no todo el mundo agrupa esto igual. Añade paréntesis, como en (x-1) xor y.
formula-size = el tamaño n no es una variable: escribe su valor. N, por sí sola, dice que una barra es ganadora.
formula-not-in-shape = una forma es solo la cota de y en función de x, z, como (x+z)/3.
formula-needs-statement = esto es un número, y hace falta algo verdadero o falso. Compáralo, como en x xor y = 0.
formula-needs-number = esto es verdadero o falso, y hace falta un número. Une las proposiciones con and, or, implies o iff.
formula-missing-operand = aquí falta un número o un nombre.
formula-unclosed = este paréntesis no se cierra.
formula-stray = esto no puede ir aquí. Revisa los paréntesis, une las condiciones con and y escribe los decimales con punto.
formula-arguments = escribe las funciones con paréntesis, como en floor(x/2). Solo min y max admiten más de un número, y necesitan dos.
formula-own-value = { $name } es el valor de esta misma posición, no una función. Escribe solo { $name } y elige las posiciones con la condición.
formula-bare-modulus = aquí mod dividiría solo el número anterior. Escribe { $remainders } o bien { $congruence }.
formula-unclear-remainder = aquí mod dividiría solo el número anterior. Añade paréntesis, como en (x+1) mod 2.
formula-congruence = una congruencia lleva ≡ o =, y al final su módulo, como en x ≡ z (mod 2).
formula-unfinished-if = escribe las tres partes, como en if x > z then x else z.
formula-prime-outside-move = una prima solo cabe en una jugada, en «Cualquier juego».
formula-not-in-move = una jugada no puede depender de quién gana. Conoce x, y, z y sus primas.
formula-no-prime = esta jugada no cambia ningún montón. Di en qué se convierte uno, como en x' = x-1.
formula-too-many-moves = un juego puede tener hasta { $limit } jugadas. Une algunas con or.
formula-accepts-targets = { $key } acepta la posición tras cada jugada, como en 3,1,0;2,1,0.
formula-no-such-move = La jugada { $number } no es legal: ninguna lleva de { $from } a { $to }.
formula-no-target = La jugada { $number } no son tres números enteros.
formula-shape-and-game = Un enlace puede tener shape o game, y este tiene ambos.

fault-divides-by-zero = Divide por cero; el primer caso es { $place }.
fault-bits-of-fraction = Opera con los bits de una fracción; el primer caso es { $place }. Redondéala con floor( ) o divide con //.
fault-too-large = Necesita más de 64 bits; el primer caso es { $place }.
fault-bad-exponent = Un exponente debe ser entero y no negativo, y eso no se cumple en { $place }.
fault-negative = Aplica isqrt o ilog2 a un número negativo; el primer caso es { $place }.
fault-no-grundy-value = En el juego misère no hay valor de Grundy G. Usa P o N.

shape-negative = Una forma no puede ser negativa, y esta es menor que 0 en { $column }.
shape-falls = Una forma no puede decrecer, y esta decrece de { $from } a { $to }.
shape-too-large = Una tabla admite alturas de hasta { $height } y un máximo de { $bars } barras. Con esta forma, el mayor n que cabe es { $fits }.
shape-too-tall = Una tabla admite alturas de hasta { $height }, y esta forma es más alta para cualquier n.
unplayable-too-large = { $bar } es demasiado grande para jugar: x, z llegan hasta { $side }; la altura y, hasta { $height }.
unplayable-too-tall = Con esta forma no existe la barra { $bar }: ahí el valor máximo de y es { $limit }.
unplayable-total = { $bar } es demasiado grande para jugar: el total de este juego llega hasta { $limit }.
unplayable-no-such-heap = Este juego no tiene la posición { $bar }: un montón que sus jugadas no nombran vale 0.
