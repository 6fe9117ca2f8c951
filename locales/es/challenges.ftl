challenges-solved = Resueltos: { $count } de { $last }
challenge-heading = **Reto { $number } de { $last }: { $title }**
challenge-task = Encuentra el corte ganador.
challenge-answer = El corte ganador es **{ $cuts }**.
challenge-solved = **Resuelto: { $cut } gana.**
challenge-missed = **No es { $cut }.**
challenge-refuted = **No es { $cut }.** Deja { $bar }, y ahí tu rival gana con { $replies }.
challenge-again = Reintentar
challenge-next = Siguiente reto
challenge-done = Jugar con otra barra
challenge-title =
    { $number ->
        [1] De un bocado
        [2] Dos lados
        [3] Los pisos de arriba
        [4] En el borde
        [5] A un paso del borde
        [6] Basta con dos iguales
        [7] Uno, dos, tres
        [8] Columnas pares
        [9] La barra grande
        [10] Extra: otra familia
        [11] Extra: el techo baja
       *[12] Extra: calcula la nueva altura
    }
challenge-prompt =
    { $number ->
        [1] Deja solo la pieza amarga.
        [2] Busca una barra en la que puedas responder a cualquier corte.
        [3] Ya conoces un tipo de barra perdedora. ¿Puedes dejarle una a tu rival?
        [4] La pieza amarga está en una esquina.
        [5] Si cortas x0, pierdes de inmediato, así que x ya no da para más. ¿Qué queda por equilibrar?
        [6] Cuenta las ranuras seguras: x−1, y, z−1.
        [7] Los números de ranuras seguras son 1, 2 y 5. Si igualas dos de esos números, tu rival deja el tercero en cero.
        [8] Escribe x−1, y, z−1 en binario, y deja un número par de unos en cada columna.
        [9] Busca la columna impar de mayor valor. Solo sirve cortar un número que tenga un uno en ella.
        [10] Ahora k = 3, y la última ranura de cada lado es segura. Prueba con las columnas de x, y, z, sin restar nada.
        [11] Las columnas sugieren z0. Mira qué pasa entonces con el valor de y.
       *[12] Aquí casi todos los cortes de z reducen el valor de y. ¿Cuál deja pares todas las columnas?
    }
challenge-lesson =
    { $number ->
        [1] Un corte puede quitar cuanto quieras, siempre que siga una sola ranura.
        [2] Iguala los dos lados y luego copia cada corte en el lado opuesto. En { "{x,0,x}" } pierde quien tiene el turno.
        [3] Al quitar la parte de arriba quedan dos lados iguales. Ganar es llegar a una barra perdedora que ya conoces.
        [4] Con x = 0, el corte z0 se lleva todas las ranuras horizontales. Así que nunca seas tú quien deje x o z en cero, salvo que con eso termine la partida.
        [5] Cortar la última ranura de un lado es peligroso, así que lo que cuenta es x−1 y z−1. Aquí x−1 = 0, por lo que hace falta y = z−1.
        [6] Si uno de los números x−1, y, z−1 es cero, iguala los otros dos, sean cuales sean.
        [7] 1, 2, 3 es una posición perdedora: tras cualquier corte, puedes dejar dos iguales y el tercero en cero. En binario es 01, 10, 11: cada columna tiene un número par de unos.
        [8] Esa es toda la fórmula: una barra es perdedora si (x−1) ⊕ y ⊕ (z−1) = 0.
        [9] El número que cortas debe quedar igual a la suma nim (XOR) de los otros dos. Aquí 5 ⊕ 6 = 3, así que x−1 pasa a ser 3, y x pasa a ser 4.
        [10] Con k = 3 no se resta nada: una barra es perdedora si x ⊕ y ⊕ z = 0.
        [11] Al estrechar la barra puede bajar el valor de y. El corte z0 deja { "{1,0,0}" }, y tu rival remata; z1 deja { "{1,0,1}" }, y tu rival pierde.
       *[12] El valor de y no puede pasar de ⌊(x+z)/3⌋, así que mira dónde cae antes de revisar las columnas. Aquí sirve { "{4,3,7}" }: 4 ⊕ 3 ⊕ 7 = 0.
    }
