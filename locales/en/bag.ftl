# The bag. $kind is milk or dark, and $rule is match or restart.

bag-lede =
    { $rule ->
        [restart] Eat while they match. If one differs, put it back and start afresh. Will the last be milk?
       *[match] Eat while they match. If one differs, put it back and switch kinds. Will the last be milk?
    }

## By hand

bag-by-hand = Eat it by hand
bag-scene =
    { $wanted ->
        [milk] A bag with { $milk } milk and { $dark } dark left, and milk to match
        [dark] A bag with { $milk } milk and { $dark } dark left, and dark to match
       *[nothing] A bag with { $milk } milk and { $dark } dark left, and nothing to match
    }
bag-times = × { $count }
bag-eaten = eaten
bag-put-back = put back
bag-to-match = To match
bag-kind =
    { $kind ->
        [milk] milk
        [dark] dark
       *[nothing] anything
    }
bag-draw = Draw one
bag-next = Next bag
bag-play = Let it play
bag-eat-all = Eat it all
bag-eat-many = Eat { $count } bags
bag-said-full = The first that you draw is always eaten.
bag-tap = **Tap the bag** to draw. The first one is always eaten.
bag-said-eaten =
    { $kind ->
        [milk] You eat a milk one, leaving { $milk } milk and { $dark } dark.
       *[dark] You eat a dark one, leaving { $milk } milk and { $dark } dark.
    }
bag-said-back =
    { $rule ->
        [restart] It does not match, so it goes back. Whatever comes next is eaten.
       *[match]
            { $kind ->
                [milk] It does not match, so it goes back. Now **milk** is the kind to match.
               *[dark] It does not match, so it goes back. Now **dark** is the kind to match.
            }
    }
bag-said-empty =
    { $kind ->
        [milk] The bag is empty. **The last chocolate was milk.**
       *[dark] The bag is empty. **The last chocolate was dark.**
    }
bag-token-eaten =
    { $kind ->
        [milk] milk, eaten
       *[dark] dark, eaten
    }
bag-token-back =
    { $kind ->
        [milk] milk, put back
       *[dark] dark, put back
    }
bag-strip-legend = slashed: put back
bag-chance-now = Milk last, from here
bag-tally-name = Your bags ended on
bag-tally = { $milk } milk, { $dark } dark
bag-pile =
    { $kind ->
        [milk] milk last
       *[dark] dark last
    }
bag-poured = { $count } ({ $share })
bag-clear = Clear

## The bag and its rule

bag-milk = Milk
bag-dark = Dark
bag-chance = Ends on milk
bag-rule = After a chocolate is put back
bag-other-rule = The Riddler, a puzzle column, has another rule. Once a chocolate is put back, you restart: the next one is eaten, whatever it is.
bag-rule-match = Match that kind
bag-rule-restart = Restart: eat the next
bag-rule-name =
    { $rule ->
        [restart] restart
       *[match] match
    }
bag-rules-note = The Riddler, a puzzle column, posed this bag with the rule **restart**, which gives exactly { $restarting } for every mixed bag. The { $matching } for 2 milk and 8 dark is no slip: it is the answer under **match**.

## The guess

bag-question = This bag holds { $milk } milk and { $dark } dark. What is the chance that the last one eaten is milk?
bag-guess-label = Chance
bag-guess = Guess
bag-answer =
    { $rule ->
        [restart] For { $milk } milk and { $dark } dark under the restart rule, the chance is **{ $chance }**.
       *[match] For { $milk } milk and { $dark } dark under the match rule, the chance is **{ $chance }**.
    }

## Charts

bag-axis-milk = Milk chocolates
bag-axis-dark = Dark chocolates
bag-axis-chance = Ends on milk (%)
bag-axis-trials = Bags eaten (logarithmic)
bag-axis-ended = Ended on milk (%)
bag-spot = { $milk } milk, { $dark } dark: { $chance } to end on milk
bag-pick-hint = Tap or click to pick a bag.
bag-off-chart = Your bag is off the chart
bag-off-map = Your bag is off the map
bag-curve = Chance against the dark count
bag-curve-title = Add dark, and it stays near a half
bag-curve-title-no-milk = With no milk, it never ends on milk
bag-curve-title-restart = With a restart, it is always a half
bag-curve-title-far = Putting back evens the odds
bag-curve-yours = your bag: { $chance }
bag-curve-plain = with nothing put back: { $chance }
bag-curve-line = { $milk } milk
bag-curve-summary = With { $milk } milk, the chance of ending on milk is { $first } at 1 dark and { $last } at { $span } dark.
bag-curve-levels = With { $milk } milk, the chance of ending on milk falls from { $first } at 1 dark to { $last } at { $span } dark, and levels off at { $level }.
bag-curve-plain-summary = If nothing were put back, it would fall from { $first } to { $last }.
bag-span = Curve up to
bag-zoom-in = Zoom in near a half
bag-zoom-out = Compare with the natural guess
bag-chart-options = Chart sizes and colours
bag-heatmap = Chance for every bag
bag-heatmap-title =
    { $rule ->
        [restart] Milk is last exactly half the time (%)
       *[match] Milk is last about half the time (%)
    }
bag-heatmap-everywhere = { $chance } everywhere
bag-heatmap-flat = Under the restart rule, every bag of 1 to { $size } of each kind has a { $chance } chance of ending on milk.
bag-heatmap-stretched = For 1 to { $size } of each kind, the chance runs from { $lowest } to { $highest }. The colours are stretched near 50%.
bag-heatmap-linear = For 1 to { $size } of each kind, the chance runs from { $lowest } to { $highest }. The colours are evenly spaced.
bag-size = Map size
bag-scale = Colours
bag-scale-stretched = Stretched
bag-scale-linear = Linear

## Exactly

bag-exact = The exact fraction
bag-decimal = To seven digits
bag-fraction = The chance in lowest terms
bag-no-fraction = Too long to work out: milk × dark is above { $limit }.
bag-digits = { $start }… ({ $count } digits)
bag-all-digits = All the digits
bag-copy-fraction = Copy the fraction
bag-copied-fraction = Fraction copied.
bag-draws = Mean draws in all

## By simulation

bag-simulate = Simulate it
bag-simulate-note = Let the computer eat this bag again and again, draw by draw, and count how it ends.
bag-preset = { $count } bags
bag-trials = Or any number to 10⁹
bag-stop = Stop
bag-new-luck = Again, with new luck
bag-progress = Bags eaten
bag-no-run = No bags eaten yet.
bag-held = This link asks for a long run. Press Start when you are ready.
bag-starting = Starting…
bag-simulated =
    { $trials ->
        [one] { $milk } of 1 bag ended on milk: { $share }.
       *[other] { $milk } of { $trials } bags ended on milk: { $share }.
    }
bag-simulated-so-far = So far, { $milk } of { $trials } bags ended on milk: { $share }.
bag-time-left = About { $time } left.
bag-band-holds = The 95% band runs from { $low } to { $high }. The exact chance, { $exact }, is inside it.
bag-band-misses = The 95% band runs from { $low } to { $high }. The exact chance, { $exact }, is outside it, as happens in one run of twenty.
bag-convergence = The estimate
bag-convergence-title =
    { $rule ->
        [restart] Simulating { $milk } milk, { $dark } dark, restart rule
       *[match] Simulating { $milk } milk, { $dark } dark, match rule
    }
bag-convergence-expected = The more bags are eaten, the closer their share of milk endings should come to { $exact }.
bag-convergence-summary =
    { $trials ->
        [one] After 1 bag the estimate is { $share }, and the exact chance is { $exact }.
       *[other] After { $trials } bags the estimate is { $share }, and the exact chance is { $exact }.
    }
bag-convergence-spot =
    { $trials ->
        [one] After 1 bag: { $share }, in a band from { $low } to { $high }
       *[other] After { $trials } bags: { $share }, in a band from { $low } to { $high }
    }
bag-legend-estimate = estimate
bag-legend-band = 95% Wilson band
bag-legend-exact = exact
bag-legend-expected = where 19 runs in 20 will be

## The explanation

bag-why = Why so near a half?
bag-why-streaks = The commoner kind comes in **longer streaks**, so it is eaten faster, and that evens the bag out. Here is one bag of 2 milk and 8 dark, draw by draw:
bag-why-yours = By the end, little is left of either kind’s head start. Your bag is { $share } milk, and ends on milk { $chance } of the time.
bag-why-one-kind = Your bag holds one kind, so its ending is certain. Add the other kind to see this.
bag-why-levels = More dark only adds streaks at the start. So under the match rule the curve levels off, at { $one } for 1 milk and { $two } for 2. It nears 50% only when both counts are large.
bag-why-half = Why restart gives exactly a half
bag-why-sorted = At each restart, think of the bag as shuffled into a row, and eaten along it until the kind changes. Only two rows use up a kind: all the milk first, which ends on dark, and all the dark first, which ends on milk. Those two are **equally likely**. Every other row just restarts with a smaller mixed bag, so neither kind ever has the edge.
bag-why-exact = The algebra, step by step
bag-why-states = All that matters is what is left in the bag, and what must be matched. That makes three states. Call the chance of ending on milk in them $P$, $M$ and $D$. For your bag they are:
bag-diagram =
    { $rule ->
        [restart] Three states. Eating a chocolate leads to the state with that kind to match. A put-back leads to the state with nothing to match.
       *[match] Three states. Eating a chocolate leads to the state with that kind to match. A put-back leads to the state with the other kind to match.
    }
bag-diagram-legend = dashed: a put-back
bag-state-p = P: no match yet
bag-state-m = M: match milk
bag-state-d = D: match dark
bag-eat-milk = eat milk
bag-eat-dark = eat dark
bag-why-letters = With $m$ milk, $d$ dark and $n = m + d$ in all, the next draw is milk with chance $m/n$, and dark with chance $d/n$.
bag-step-m = With milk to match, a milk one is eaten, and a dark one goes back and becomes the kind to match:
bag-step-d = The same holds with dark to match. So $M$ needs $D$ of the same bag, and $D$ needs $M$. A program that followed this would loop for ever:
bag-step-m-restart = With milk to match, a milk one is eaten, and a dark one goes back, which leaves nothing to match:
bag-step-p = With nothing to match, the draw is always eaten:
bag-step-substitute = Put the second line into the first:
bag-step-gather = Multiply by $n^2$, and bring both terms in $M(m,d)$ to the left:
bag-step-divide = Since $n^2 - md = m^2 + md + d^2$, divide by that. Now only smaller bags are on the right:
bag-step-collect = Collect the terms. Only smaller bags are on the right:
bag-why-worked = For your bag, that reads:
bag-why-mirror = The rules treat both kinds alike, so $D(m,d) = 1 - M(d,m)$, and an even bag gives exactly 50%. A bag of milk alone gives 1, and of dark alone 0. The rest follow, from the smallest bag up.
