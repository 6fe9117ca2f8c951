challenges-solved = Resueltos: { $count } de { $last }
challenge-heading = **Reto { $number } de { $last }: { $title }**
challenge-task = Encuentra el corte ganador.
challenge-answer = El corte ganador es **{ $cuts }**.
challenge-solved = **Resuelto: ese corte gana.**
challenge-missed = **No es ese.**
challenge-refuted = Deja { $bar }, y ahí tu rival gana con { $replies }.
challenge-refuted-at-once = Tu rival puede llevarse todo lo demás de un corte.
challenge-refuted-by-copying = Tu rival puede dejar dos lados iguales y copiarte.
challenge-refuted-by-groove =
    { $axis ->
        [x] Le deja a tu rival un corte ganador, a la izquierda.
        [y] Le deja a tu rival un corte ganador, por una ranura horizontal.
       *[z] Le deja a tu rival un corte ganador, a la derecha.
    }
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
        [8] Bloques en pareja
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
        [5] Si cortas la última ranura de la izquierda, pierdes de inmediato, así que ese lado ya no da para más. ¿Qué queda por equilibrar?
        [6] Cuenta las ranuras seguras de cada dirección: todas menos las dos junto a la pieza amarga.
        [7] Los números de ranuras seguras son 1, 2 y 5. Si igualas dos de esos números, tu rival deja el tercero en cero.
        [8] Separa cada número de ranuras seguras en bloques de 1, 2, 4 y 8. Deja a cada bloque una pareja de su tamaño.
        [9] Busca el mayor bloque sin pareja. Solo sirve cortar un número que tenga uno de ese tamaño.
        [10] En esta familia la última ranura de cada lado también es segura. Cuenta todas las ranuras y empareja los bloques.
        [11] Los bloques sugieren la última ranura de la derecha. Mira qué pasa entonces con la horizontal.
       *[12] Casi todos los cortes de la derecha se llevan ranuras horizontales. ¿Cuál deja cada bloque con pareja?
    }
challenge-lesson =
    { $number ->
        [1] Un corte puede quitar cuanto quieras, siempre que siga una sola ranura.
        [2] Iguala los dos lados y luego copia cada corte en el lado opuesto. En una barra así pierde quien tiene el turno.
        [3] Al quitar la parte de arriba quedan dos lados iguales. Ganar es llegar a una barra perdedora que ya conoces.
        [4] Con la pieza amarga en una esquina, un corte junto a ella se lleva todo lo demás. Así que nunca cortes la última ranura de un lado, salvo que con eso termine la partida.
        [5] Las dos ranuras junto a la pieza amarga son peligrosas, así que no cuentan. A la izquierda no hay ninguna segura, y las horizontales deben igualar a las de la derecha.
        [6] Si una dirección no tiene ranuras seguras, iguala las otras dos, sean cuales sean.
        [7] 1, 2, 3 pierde: tras cualquier corte, puedes dejar dos iguales y el tercero en cero. En bloques es 1, 2 y 2 + 1, así que cada bloque tiene pareja.
        [8] Esa es toda la regla: una barra es perdedora si cada bloque tiene pareja.
        [9] El número que cortas debe conservar solo los bloques que les sobran a los otros dos. Aquí de 4 + 1 y 4 + 2 sobran 2 + 1, así que a la izquierda quedan 3 ranuras seguras.
        [10] En esta familia cuentan todas las ranuras. La barra sigue siendo perdedora si cada bloque tiene pareja.
        [11] Una barra más estrecha puede perder ranuras horizontales. Con la última ranura de la derecha tu rival remata, pero la anterior deja dos lados iguales.
       *[12] Mira cuántas ranuras horizontales quedarán antes de emparejar los bloques. Aquí quedan 4, 3 y 7, que se emparejan.
    }
