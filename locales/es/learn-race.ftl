learn-race-faster-title = ¿Puedes ganar?
learn-race-faster = Tus palillos se mueven solos: toca un tazón para que tomen garbanzos de él. Cuando el centro se vacía, gana quien tiene más. La máquina es más rápida, pero nunca roba.
learn-race-one-grab = Solo una jugada
learn-race-result =
    { $winner ->
        [a] **¡Ganas { $yours } a { $its }!**
        [b] **Pierdes { $yours } a { $its }.**
       *[tie] **Empate, { $yours } a { $its }.**
    }
learn-race-record = Fuiste a su tazón en { $steals } de tus { $grabs } jugadas.
learn-race-stole-enough = ¿Por qué robar es tan fuerte?
learn-race-at-random = Robar tanto, en momentos al azar, gana el { $chance } de las carreras.
learn-race-never = Sin robar nunca, solo ganas el { $chance } de las carreras.
learn-race-surer = ¿Hay algo más seguro?
learn-race-try-again = Prueba de nuevo.
learn-race-steal-more = En el centro gana la rapidez. Prueba a robar más.
learn-race-takes =
    { $player ->
        [0] Tomas del centro.
       *[1] La máquina toma del centro.
    }
learn-race-steals =
    { $player ->
        [0] Robas.
       *[1] La máquina roba.
    }
learn-race-finds-nothing =
    { $player ->
        [0] No encuentras nada que robar.
       *[1] La máquina no encuentra nada que robar.
    }

learn-race-gap-title = Cuánto vale un robo
learn-race-gap = Vas perdiendo por { $gap } garbanzos. Ahora robas uno del tazón de la máquina. ¿Por cuántos vas perdiendo ahora?
learn-race-gap-one = Sería así con un garbanzo del centro. ¿Qué pasa con el tazón de la máquina?
learn-race-gap-same = Cambian los dos tazones: un garbanzo sale del suyo y cae en el tuyo.
learn-race-gap-done = Tú ganas uno y ella pierde uno: **un robo cambia la diferencia en dos**. Un garbanzo del centro solo la cambia en uno.

learn-race-back-title = Ella también roba
learn-race-back = La máquina aprendió tu truco. Es tan rápida como antes, y cuanto más hayas robado, más te roba ella. ¿Aún puedes ganar?
learn-race-back-untested = No robaste nada, así que no tenía nada que recuperar. Prueba a robar.
learn-race-back-centre = Del centro sacaste { $yours }, y ella { $its }.
learn-race-back-even = Los robos se compensaron.
learn-race-back-net =
    { $player ->
        [0] Robaste { $count } más que ella.
       *[1] Ella robó { $count } más que tú.
    }
learn-race-back-speed = Así que decidió el centro.
learn-race-back-usually = Si ambos roban igual, suele ganar la rapidez.
learn-race-speed-title = ¿Cuánto es demasiado rápida?
learn-race-speed = Volvamos a una máquina que nunca roba. Tú robas **siempre**. Esto es lo que pasa, sin azar, durante { $yours } jugadas tuyas. Acelérala: ¿cuándo dejas de ganar?
learn-race-speed-label = Sus jugadas
learn-race-speed-up = Más rápida
learn-race-you-steal = Robas { $count }
learn-race-it-keeps = Toma { $speed } y le quedan { $count }
learn-race-speed-ahead = Sigues ganando, **{ $yours } a { $its }**.
learn-race-speed-level = Empate, justo al **doble de tu velocidad**. Toma { $speed }: { $yours } para ti y { $yours } para ella. Si va más rápida, ni robar siempre basta.
learn-race-speed-behind = Ahora gana ella, **{ $its } a { $yours }**, aunque robas siempre. ¿A qué velocidad hay empate?

learn-race-fastest-title = Ponlo a prueba
learn-race-fastest = Ahora una carrera de verdad, con azar. Esta máquina nunca roba, pero hace { $its } jugadas por cada 10 tuyas. Apunta a su tazón y empieza. ¿Basta con robar?
learn-race-fastest-won = ¡Tuviste suerte! Incluso robando siempre, solo se gana el { $chance } de estas carreras.
learn-race-fastest-lost = Por cada 10 robos tuyos, ella toma { $its }. Como descubriste, más del doble de rápida es demasiado.

learn-race-map-title = Un mapa de carreras
learn-race-map = Cada marca es una carrera. Más a la **derecha**, tú robaste más veces. Más **arriba**, robó más la máquina. ¿Dónde están las victorias?
learn-race-draw-line = Trazar la línea
learn-race-line = Sin azar, ganas en la esquina naranja y pierdes en las rayas. Las separa la **línea de empate**.
learn-race-show-fastest = Ahora, la más rápida
learn-race-no-line = Contra la máquina más rápida, todo el mapa tiene rayas: por mucho que robes, no basta.
learn-race-upset-lucky = La carrera del anillo fue suerte: por sus { $its } jugadas hiciste { $yours }, y lo normal es { $usual }.
learn-race-upset-unlucky = La carrera del anillo fue mala suerte: por sus { $its } jugadas hiciste { $yours }, y lo normal es { $usual }.
learn-race-upsets = Las carreras con anillo salieron al revés, por azar.
learn-race-upset-timing = La carrera del anillo salió al revés, por puro azar.
learn-map = Carreras, según cuánto robó cada uno
learn-map-across = Cuánto robaste (%)
learn-map-up = Cuánto robó ella (%)
learn-map-yours = Tus carreras: máquina { $ratio } veces más rápida
learn-map-examples = Ejemplos: máquina { $ratio } veces más rápida
learn-map-crowd = Carreras con { $peas } garbanzos
learn-map-won = ganaste
learn-map-lost = perdiste
learn-map-tied = empate
learn-map-line = línea de empate
learn-map-upset = decidió el azar
learn-map-summary = { $title }. Ganaste { $won }, perdiste { $lost } y empataste { $tied }.
learn-map-spot = Robaste el { $p }, y ella, el { $q }: { $yours } a { $its }

learn-race-luck-title = El azar
learn-race-luck = Las jugadas ocurren en momentos al azar, así que cualquiera puede tener una buena racha. ¿Cuántas carreras terminan al revés de lo que dice la línea de empate?
learn-race-run = Simular { $count } carreras
learn-race-luck-few = Con { $peas } garbanzos, el azar cambió el resultado de **{ $upsets } de { $count }** carreras: las que llevan anillo. ¿Y si fueran más largas?
learn-race-run-long = Probar con { $peas }
learn-race-luck-many = Con { $peas } garbanzos, cambió el resultado de **{ $upsets }**. En una carrera larga las rachas de suerte se compensan, y la línea casi siempre acierta.

learn-race-end = Un robo vale doble, así que robar vence a la rapidez, salvo que el rival también robe o sea más del doble de rápido. En la página completa, la rapidez la eliges tú.
