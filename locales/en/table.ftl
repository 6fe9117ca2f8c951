# A chart's data as a table. The keys are the words of its CSV file, which is the same in every language.

table-column =
    { $column ->
        [aim_a] A’s best aim
        [aim_b] B’s best aim
        [bags] bags
        [bowl_a] A’s bowl
        [bowl_b] B’s bowl
        [centre] centre
        [chance] chance
        [chance_match] chance (match)
        [chance_restart] chance (restart)
        [claim] claim
        [class] class
        [colour] colour
        [dark] dark
        [estimate] estimate
        [grundy] Grundy value
        [hundred] hundred
        [its_grabs] its grabs
        [its_peas] its peas
        [its_steals] its steals
        [milk] milk
        [milk_endings] milk endings
        [odds_a] A wins
        [odds_b] B wins
        [odds_tie] tie
        [outcome] outcome
        [peas] peas
        [pupil] pupil
        [score_a] A’s score
        [score_b] B’s score
        [seconds] seconds
        [trials] bags eaten
        [verdict] verdict
        [wilson_high] 95% range, top
        [wilson_low] 95% range, bottom
        [your_grabs] your grabs
        [your_peas] your peas
        [your_steals] your steals
       *[letter] { $column }
    }
table-word =
    { $word ->
        [a] A
        [b] B
        [either] either
        [endless] endless
        [fails] fails
        [holds] holds
        [real] real
        [simulated] simulated
        [steal] steal
        [take] take
        [tie] tie
       *[letter] { $word }
    }
