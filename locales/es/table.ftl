table-column =
    { $column ->
        [aim_a] mejor opción de A
        [aim_b] mejor opción de B
        [bags] bolsas
        [bowl_a] tazón de A
        [bowl_b] tazón de B
        [centre] centro
        [chance] probabilidad
        [chance_match] prob. (seguir)
        [chance_restart] prob. (reiniciar)
        [claim] afirmación
        [class] clase
        [colour] color
        [dark] oscuros
        [estimate] estimación
        [grundy] valor de Grundy
        [hundred] centena
        [its_grabs] sus jugadas
        [its_peas] sus garbanzos
        [its_steals] sus robos
        [milk] de leche
        [milk_endings] finales de leche
        [odds_a] gana A
        [odds_b] gana B
        [odds_tie] empate
        [outcome] resultado
        [peas] garbanzos
        [pupil] alumno
        [score_a] puntuación de A
        [score_b] puntuación de B
        [seconds] segundos
        [trials] bolsas comidas
        [verdict] veredicto
        [wilson_high] intervalo 95 %, máx.
        [wilson_low] intervalo 95 %, mín.
        [your_grabs] tus jugadas
        [your_peas] tus garbanzos
        [your_steals] tus robos
       *[letter] { $column }
    }
table-word =
    { $word ->
        [a] A
        [b] B
        [either] da igual
        [endless] sin fin
        [fails] falla
        [holds] se cumple
        [real] real
        [simulated] simulada
        [steal] robar
        [take] tomar
        [tie] empate
       *[letter] { $word }
    }
