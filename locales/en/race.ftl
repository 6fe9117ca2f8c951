# The race. $verdict is a, b, tie or endless. $who is A or B, or where it says so, you. $aim is take, steal or either.

race-lede = Take peas from the centre, or steal them. Who has more when it is empty?

## The race on the screen

race-live = Watch it, or play it
race-arena = A has { $a }, B has { $b }, and the centre has { $centre }.
race-arena-in-words = Peas: you { $a }, the computer { $b }, the centre { $centre }.
race-player =
    { $player ->
        [0] You
       *[1] Computer
    }
race-lettered-player =
    { $player ->
        [0] You (A)
       *[1] Computer (B)
    }
race-centre = Centre
race-aim-centre = Aim at the centre
race-aim-rival = Aim at B’s bowl
race-aim-computer = Aim at the computer’s bowl, to steal
race-aiming = aiming
race-tap-take = take
race-tap-steal = steal
race-said-centre = Aiming at the centre.
race-keys = ← and → point to a bowl
race-bowls-name = The bowls
race-said-computer = Aiming at the computer’s bowl.
race-said-rival = Aiming at B’s bowl.
race-resume = Resume
race-again = Race again
race-play = Play
race-play-instead = Play it yourself
race-dare = Can you win this chopstick race?
race-invitation =
    { $faster ->
        [a] A grabs faster. Can you win as A?
        [b] B grabs faster. Can you win as A?
       *[neither] Both grab equally fast. Can you win as A?
    }
race-step = Step
race-speed = Speed
race-playback = Faster, slower or step by step
race-pace =
    { $pace ->
        [half] ½×
       *[whole] { $pace }×
    }
race-mode = Race against, or watch
race-mode-watch = Watch
race-time-scale = To be watchable, a second on the screen is { $time } of the race.
race-habits = A grabs { $a } a second, and steals { $p } of the time. B grabs { $b }, and steals { $q }.
race-outlook-steady = Tap a bowl, and your chopsticks grab from it. B steals { $q } of the time.
race-outlook-avenger = Tap a bowl, and your chopsticks grab from it. B steals back what you steal.
race-outlook-endless = This race never ends: both always steal, so nobody takes from the centre.
race-outlook-long = So few grabs go to the centre that this race would take about { $time }. The show stops after { $grabs } grabs.
race-takes =
    { $who ->
        [you] You take from the centre.
       *[other] { $who } takes from the centre.
    }
race-steals =
    { $who ->
        [you] You steal a pea.
       *[other] { $who } steals a pea.
    }
race-finds-nothing =
    { $who ->
        [you] You find an empty bowl.
       *[other] { $who } finds an empty bowl.
    }
race-watched-result =
    { $verdict ->
        [a] A wins, { $more } to { $fewer }, after { $time }.
        [b] B wins, { $more } to { $fewer }, after { $time }.
       *[tie] A tie, { $more } each, after { $time }.
    }
race-played-result =
    { $verdict ->
        [a] You win, { $more } to { $fewer }.
        [b] The computer wins, { $more } to { $fewer }.
       *[tie] A tie, { $more } each.
    }
race-as-played =
    { $verdict ->
        [a] You stole on { $p } grabs, and B on { $q }. Without luck, that wins.
        [b] You stole on { $p } grabs, and B on { $q }. Without luck, that loses.
        [tie] You stole on { $p } grabs, and B on { $q }. Without luck, that ties.
       *[endless] You stole on { $p } grabs, and B on { $q }.
    }
race-standoff = A standoff, so the race is called off. For { $grabs } grabs nobody took from the centre.
race-cut-short = Cut short with { $peas } in the centre. Too few grabs go there.
race-cut-short-long = Cut short with { $peas } in the centre. At steady rates the race takes about { $time }.

## A race of chosen grabs

race-outlook-best = Luck picks who grabs. Tap the centre to take, or B’s bowl to steal.
race-outlook-friend = Luck picks who grabs. Tap the centre to take, or the other bowl to steal.
race-start-over = Start over
race-hints = Hints
race-to-choose =
    { $who ->
        [you] Your grab: take, or steal?
       *[other] { $who }’s grab: take, or steal?
    }
race-to-think = B grabs next.
race-pick-worth =
    { $aim ->
        [take] take { $worth }
       *[steal] steal { $worth }
    }
# $label is what the button shows, such as “take” or “steal 31.5%”.
race-pick-centre = The centre: { $label }
race-pick-rival = { $who }’s bowl: { $label }
race-chance =
    { $who ->
        [you] Your chance
       *[other] { $who }’s chance
    }
race-said-chance =
    { $who ->
        [you] Your chance is { $chance }.
       *[other] { $who }’s chance is { $chance }.
    }
race-said-worths = A take is worth { $take }, and a steal { $steal }.
race-offer-short = More peas make a much longer race. With { $peas } it takes about a minute.
race-short = Race with { $peas } peas
race-too-many = Best play is solved for up to { $limit } peas, and this race has more.
race-offer-standoff = For { $grabs } grabs nobody has taken from the centre. That can be best play.
race-call-standoff = Call it a standoff
race-standoff-called = You called it a standoff, at { $a } to { $b }.
race-best-result =
    { $verdict ->
        [a] You beat a perfect player, { $more } to { $fewer }!
        [b] The computer wins, { $more } to { $fewer }.
       *[tie] A tie with a perfect player, { $more } each.
    }
race-friend-result =
    { $verdict ->
        [a] A wins, { $more } to { $fewer }.
        [b] B wins, { $more } to { $fewer }.
       *[tie] A tie, { $more } each.
    }

## Its review

race-review =
    { $who ->
        [you] What moved your chance
       *[other] What moved { $who }’s chance
    }
race-ledger-start = At first
race-ledger-luck = Luck
race-ledger-choices =
    { $who ->
        [you] Your choices
       *[other] { $who }’s choices
    }
race-ledger-end = In the end
# $amount is a change in percentage points, such as +3.5.
race-points = { $amount } pts
race-no-slip =
    { $who ->
        [you] **Every choice of yours was best.** The rest was luck.
       *[other] **Every choice was best.** The rest was luck.
    }
race-worst =
    { $who ->
        [you]
            { $aim ->
                [take] Your worst choice was **to take at { $a } to { $b }**, on grab { $number }.
               *[steal] Your worst choice was **to steal at { $a } to { $b }**, on grab { $number }.
            }
       *[other]
            { $aim ->
                [take] The worst choice was { $who }’s, **to take at { $a } to { $b }**, on grab { $number }.
               *[steal] The worst choice was { $who }’s, **to steal at { $a } to { $b }**, on grab { $number }.
            }
    }
race-worst-worths = A take was worth { $take }, and a steal { $steal }.
race-replay = Replay from there
race-slips = The costliest choices
race-slips-note = Pick one to play on from it, with the same luck.
race-slip =
    { $who ->
        [you]
            { $aim ->
                [take] Grab { $number }: you took
               *[steal] Grab { $number }: you stole
            }
       *[other]
            { $aim ->
                [take] Grab { $number }: { $who } took
               *[steal] Grab { $number }: { $who } stole
            }
    }
race-slip-bowls = at { $a } to { $b }
race-slip-cost = cost { $cost }

## Sliders

race-a = A’s speed, a
race-b = B’s speed, b
race-p = A steals, p
race-q = B steals, q
race-peas = Peas
race-numbers = Set the speeds, the steals and the peas
race-fields-note = A speed is grabs a second. p and q are the shares of those grabs that steal.
race-fields-note-chosen = The faster player gets more of the grabs, so the speeds are a handicap. In a chance, a tie counts as half a win.

## The guess

race-question = If both keep exactly to that, who ends with more peas?
race-habits-steady = A grabs { $a } a second, and you aim for A. B grabs { $b }, and steals { $q } of the time.
race-habits-avenger = A grabs { $a } a second, and you aim for A. B grabs { $b }, and steals back what it loses.
race-habits-chosen = A grabs { $a } a second, and B { $b }. Peas: { $peas }.
race-question-aimed = If you aim as well as you can, and luck plays no part, who ends with more peas?
race-question-chosen = If both choose every grab as well as they can, who is likelier to win?
race-answer-aimed =
    { $verdict ->
        [a] With your best aim and no luck, **A wins**.
        [b] Even with your best aim, without luck **B wins**.
       *[tie] With your best aim and no luck, it is **a tie**.
    }
race-answer-chosen =
    { $verdict ->
        [a] With best play, **A is likelier to win**.
        [b] With best play, **B is likelier to win**.
       *[tie] With best play, **the chances are even**.
    }
race-guess =
    { $verdict ->
        [a] A
        [b] B
        [tie] A tie
       *[endless] It never ends
    }
race-answer =
    { $verdict ->
        [a] At steady rates, **A wins**.
        [b] At steady rates, **B wins**.
        [tie] At steady rates, it is **a tie**.
       *[endless] At steady rates, **it never ends**.
    }

## The map

race-map = Who wins for each p and q
race-map-hint = Drag the point, or tap anywhere on the map.
race-map-title = Who wins without luck, if B is { $ratio }× as fast
race-map-odds-title =
    { $peas ->
        [one] A’s odds (%), a tie as half: b/a = { $ratio }, 1 pea
       *[other] A’s odds (%), a tie as half: b/a = { $ratio }, { $peas } peas
    }
race-axis-p = How often A steals, p
race-axis-q = How often B steals, q
race-legend-b-striped = B (striped)
race-legend-tie = tie
race-legend-now = now
race-map-played = played
race-map-updating = Updating…
race-never-ends = never ends
race-map-summary =
    { $verdict ->
        [a] At steady rates A wins where p > { $ratio } × (1 + q) − 1, as at the marked point.
        [b] At steady rates A wins where p > { $ratio } × (1 + q) − 1. At the marked point, B wins.
        [tie] At steady rates A wins where p > { $ratio } × (1 + q) − 1. The marked point is a tie.
       *[endless] At steady rates A wins where p > { $ratio } × (1 + q) − 1. At the marked point, the race never ends.
    }
race-map-shading =
    { $peas ->
        [one] The shading gives the odds with 1 whole pea.
       *[other] The shading gives the odds with { $peas } whole peas.
    }
race-map-shading-stale = The shading is being updated.
race-map-spot =
    { $verdict ->
        [a] p = { $p }, q = { $q }: A wins
        [b] p = { $p }, q = { $q }: B wins
        [tie] p = { $p }, q = { $q }: a tie
       *[endless] p = { $p }, q = { $q }: it never ends
    }
race-map-spot-odds = p = { $p }, q = { $q }: A { $a }, tie { $tie }, B { $b }
race-verdict =
    { $verdict ->
        [a] At steady rates A wins.
        [b] At steady rates B wins.
        [tie] At steady rates it is a tie.
       *[endless] The race never ends.
    }
race-odds = Show the odds with luck

## Three answers

race-answers = So who wins?
race-answers-fold = What the rows mean
race-steady-unit = no luck: peas at the end
race-luck-unit = share of races won
race-best-unit = each grab chosen: chance
race-more-charts = More charts
race-regimes = How much speed is enough?
race-steady = At steady rates
race-steady-answer =
    { $verdict ->
        [a] A wins.
        [b] B wins.
        [tie] It is a tie.
       *[endless] It never ends.
    }
race-steady-note = Both keep their habits, and the peas flow like water, so there is no luck. The map shows this.
race-seconds = The race lasts
race-for-ever = for ever
race-threshold = A wins if p is above
race-luck = With luck
race-luck-note = The same habits, but whole peas and grabs at random moments, as in the race above. With more peas, luck counts for less, and this nears the first answer.
race-best = With best play
race-best-score-note = Both choose every grab as well as it can be chosen, with whole peas and luck. A tie counts as half a win.
race-unsolved = not solved

## The charts of best play

race-strategy = The best aim for each pair of bowls
race-strategy-title =
    { $peas ->
        [one] { $who }’s best aim, with 1 pea
       *[other] { $who }’s best aim, with { $peas } peas
    }
race-strategy-whose = The best aims of
race-strategy-wins = { $who } wins
race-axis-bowl = Peas in { $who }’s bowl
race-legend-aim =
    { $aim ->
        [take] take
        [steal] steal
       *[either] either
    }
race-legend-finish = finish
race-legend-path = this race
race-strategy-summary = Pairs of bowls where { $who } should steal: { $steal }. Where { $who } should take: { $take }. Where it makes no difference: { $either }.
race-strategy-cut-down = Your race has more peas than can be solved, so this is the map for { $limit }.
race-strategy-spot =
    { $aim ->
        [take] At { $a } to { $b }, { $who } takes: { $take }, against { $steal }
        [steal] At { $a } to { $b }, { $who } steals: { $steal }, against { $take }
       *[either] At { $a } to { $b }, either gives { $who } { $take }
    }
race-worth = The slower player’s chance, with best play
race-axis-worth = { $who }’s chance (%)
race-legend-even = an even chance
race-worth-summary = With best play on both sides, { $who }’s chance is { $first } with 1 pea, and { $last } with { $span }.
race-worth-spot =
    { $peas ->
        [one] 1 pea: { $who }’s chance is { $score }
       *[other] { $peas } peas: { $who }’s chance is { $score }
    }

## The bowls and the final scores

race-bowls = The bowls over time
race-bowls-title = The bowls over time
race-bowls-played = As played: { $parameters }
race-bowls-unplayed = Your grabs will set p and q
race-bowls-spot = At { $seconds } s, A has { $a }, B has { $b } and the centre has { $centre }.
race-axis-seconds = Seconds
race-axis-peas = Peas
race-legend-centre = centre
race-legend-steady = at steady rates
race-scores = Final scores
race-scores-title = Final scores, with luck
race-scores-none = A race that never ends has no final scores.
race-scores-summary = A most often ends with { $likeliest } of { $peas }, against { $steady } at steady rates, and wins { $wins } of the time.
race-scores-spot = A { $a }, B { $b }: { $chance }
race-scores-a-side = A wins →
race-scores-b-side = ← B wins
race-axis-score = Peas in A’s bowl at the end
race-axis-chance = Chance (%)

## Who can win

race-analysis = Who can win, and with how much stealing?
# $share is p or q, $against is the other one with its value, and $range is like 0.44 < p ≤ 1.
race-shares-win = Against { $against }, { $who } wins with **{ $range }**.
race-no-share-wins = Against { $against }, **no { $share }** wins for { $who }.
race-take-share = Move { $share } to the middle
race-said-share = { $share } is now { $value }.
race-ratio = B’s speed over A’s
race-regime =
    { $regime ->
        [a-always] B is { $ratio } times as fast as A: A always wins.
        [a-or-tie] B is { $ratio } times as fast as A: A wins or ties.
        [b-or-tie] B is { $ratio } times as fast as A: B wins or ties.
        [b-always] B is { $ratio } times as fast as A: B always wins.
       *[any] B is { $ratio } times as fast as A: either can win.
    }
race-band-a = A always
race-band-either = either
race-band-b = B always
race-tick-half = A or tie
race-tick-two = B or tie
race-ratio-stopped = b can go no farther. Change a to go on.

## The explanation

race-why = Why a steal counts double
race-why-growth = A pea from the centre puts you one further ahead. A stolen pea puts you **two** ahead: one more for you, and one fewer for them. So a slower player can win by stealing. Every grab of A’s adds to A’s bowl, and B takes $qb$ out of it each second. The bowls grow at these rates:
race-why-threshold = Both run for the same time, so the bowl that grows faster wins. Solving $a - qb > b - pa$ for $p$ gives the line on the map:
race-why-reach = As $q$ goes from 0 to 1, that threshold goes from $b/a - 1$ to $2b/a - 1$, here from { $from } to { $to }. If B is over twice as fast, it is always above 1, out of A’s reach. If B is under half as fast, it is always negative, and A cannot lose. A bowl cannot go below zero, but that changes no winner.
race-why-best = Can the slower player win?
race-why-choosing = A steal counts double, so stealing can make up for being slower, as far as half the other’s speed. That is why **either can win** against a rival whose habits are fixed. But a faster rival can always steal back, and still has grabs to spare for the centre. So when both choose well, **the faster player wins**.
race-why-proof =
    1. Here { $fast } is faster, and so can steal back at the rate of being robbed, with a share below 1: { $formula } = { $share }.
    2. The thefts now cancel, at { $thefts } a second each way. Only the centre counts.
    3. { $fast } takes { $more } a second from the centre, and { $slow } takes { $less }. So { $fast } ends with more.
race-why-even = A faster player can steal back at the rate of being robbed. The thefts then cancel, and the faster player takes more from the centre. Here the speeds are equal, so the greater share wins. Best play drives both shares to 1, where the race never ends.
race-why-luck = What luck does
race-why-square-root = Real peas come whole, and grabs come at random moments, so the player whom the rates doom can still win. The odds on this page are exact, not simulated. A lead grows in step with the number of peas, but luck only with its square root. Show the odds on the map, add peas, and watch the border sharpen.
race-why-chosen = What best play is worth
race-why-backwards = Now let both players choose at every grab. When the centre is empty, the result is known. Before that, a pair of bowls is worth whatever the next grab leads to, with each player picking their better aim, so the whole race can be solved from its end. Best play mostly steals until the other bowl is empty, and turns to the centre to close out a lead.
race-why-worth = So “the faster player wins” becomes a number. Here { $who } is slower, and has a chance of { $one } with one pea, but **{ $all }** with { $peas }. Every pea gives speed more time to tell, and with very many the faster player is all but sure to win.
race-why-worth-even = So “the faster player wins” becomes a number. Here neither is faster, and the chance is **exactly a half**, with any number of peas.
race-why-worth-any = So “the faster player wins” becomes a number. With a few peas the slower player has a fair chance. Every pea gives speed more time to tell, and with very many the faster player is all but sure to win.
