# The bag's lesson. $kind is milk or dark.

learn-bag-guess = Pick a chocolate blind, and eat it. The same kind next? Eat it too. A different kind? Put it back: now that is the kind to eat. In how many of 100 bags will the last chocolate be milk?
learn-bag-key =
    { $kind ->
        [milk] { $count } milk
       *[dark] { $count } dark
    }
learn-bag-name = A bag of { $milk } milk and { $dark } dark chocolates
learn-guess-label = Guess
learn-guess-button = That’s my guess
learn-guess-noted = Your guess: **{ $count } out of 100**. We will come back to it.

learn-bag-one-title = One bag
learn-bag-one = Try it: **tap the bag** to draw, until it is empty. The first chocolate is always eaten. After that, each must **match** the one before, or it goes back.
learn-eat-done = One bag tells us very little, though.

learn-bag-ten-title = Ten bags
learn-bag-ten = Each row is one bag, with its chocolates in the order that they are eaten. How many will end on milk, the round kind?
learn-bag-eat = Eat { $count } bags
learn-bag-ten-done = **{ $milk } of { $count }** ended on milk. Try again: with so few bags, luck swings the count a lot.
learn-bag-rows = { $count } bags, a row each. So far { $milk } have ended on milk.

learn-bag-hundreds-title = Hundreds of bags
learn-bag-hundreds = Let the computer eat 100 bags, and put a dot at the number that ended on milk. Then do that again and again.
learn-bag-first-dot = **{ $milk } of these 100** ended on milk. Will the next hundred agree?
learn-bag-more-hundreds = Do it { $count } more times
learn-bag-hundreds-done = Luck spreads the dots from { $least } to { $most }. But they pile up around **{ $mean }**: close to half, though most chocolates are dark!
learn-bag-plain-title = Why not { $share }?
learn-bag-plain = Most people guess { $share }, since { $milk } of the { $total } are milk. That is right for a **plain** bag, where you eat whatever you draw. Watch the milk in each.
learn-bag-plain-one = Eat one of each
learn-bag-plain-many = Eat { $count } of each
learn-bag-plain-seen = In this example, the plain bag lost its milk as soon as it was drawn. The matching bag **put milk back { $count } times**, so it lasted. Was that just luck?
learn-bag-plain-done = Plain: **{ $plain }**. Matching: **{ $matching }**. After a dark one, milk is eaten only if it is drawn **twice in a row**. A rare kind seldom is, so it lasts.
learn-bag-side =
    { $kind ->
        [plain] Plain bag
       *[matching] Matching bag
    }
learn-bag-side-tally = Milk last: { $milk } of { $count }
learn-dots = Milk endings in each hundred bags
learn-dots-title = { $count } bags eaten
learn-dots-across = Ended on milk, out of 100
learn-dots-up = How many times
learn-dots-dot = 1 dot = 100 bags
learn-dots-guess = your guess: { $count }
learn-dots-exact = exact: { $count }
learn-dots-empty = No bag has been eaten yet.
learn-dots-summary =
    { $count ->
        [one] One dot, at { $least } milk endings out of 100.
       *[other] { $count } dots, from { $least } to { $most } milk endings out of 100.
    }
learn-dots-spot =
    { $count ->
        [one] 1 dot at { $endings } out of 100
       *[other] { $count } dots at { $endings } out of 100
    }

learn-bag-streaks-title = Streaks
learn-bag-streaks = Putting back spares the rare kind, until the two kinds are even. That is why the chance is near half. This bag holds { $milk } milk and { $dark } dark. Watch for **streaks**: one kind, eaten many times in a row.
learn-bag-eat-most = Eat most of it
learn-bag-streak-lengths = Longest streaks: { $dark } dark, { $milk } milk.
learn-bag-streaks-evened = In this example, milk’s share grew from { $before } to **{ $after }**: the common kind keeps matching, so it goes faster.
learn-bag-streaks-unlucky = Milk’s share went from { $before } to **{ $after }**. Bags tend to even out, but luck has a say. Try again.
learn-bag-share = Milk is { $share } of what is left
learn-bag-rare-title = Now you know why
learn-bag-rare = One more guess, with what you know now. This bag has { $milk } milk and **{ $dark } dark**. In about how many of 100 such bags is the last chocolate milk?
learn-bag-rare-low = That is right for a plain bag. Here, milk keeps going back while the dark is eaten.
learn-bag-rare-high = Milk is spared only while it is the rare kind. Once the two are even, neither has the edge.
learn-bag-rare-done = About **{ $count }**: still near half! However lopsided the bag, putting back evens it out. That is the whole secret.
learn-bag-chapter = Exact answer (optional)
learn-bag-offer = Like fractions? Work it out exactly ({ $minutes } min)

learn-bag-tree-title = A tree
learn-bag-tree = For an exact answer, take a tiny bag: { $milk } milk and { $dark } dark. We will draw a branch for everything that can happen, with its chance.
learn-bag-branch = Next draw
learn-bag-tree-first = With chance { $chance }, you eat the only milk first. Then the bag must end on dark. Otherwise one of each is left.
learn-bag-tree-second = Draw dark, and you eat it, so milk is last. Draw milk, and it goes back: now milk is the kind to match.
learn-bag-tree-loop = Draw milk, and dark is last. Draw dark, and it goes back. But we have been there before: it is a **loop**!
learn-tree-match =
    { $kind ->
        [milk] match milk
        [dark] match dark
       *[nothing] start
    }
learn-tree-eaten = eaten
learn-tree-back = put back
learn-tree-ends =
    { $kind ->
        [milk] ends on milk
       *[dark] ends on dark
    }
learn-tree-in-the-end = in the end
learn-tree-name = A tree of the draws from a tiny bag.
learn-tree-fork = From { $milk } milk and { $dark } dark, at “{ $state }”: with chance { $chance } the bag { $ending }. Otherwise it goes on to “{ $next }”.

learn-bag-loop-title = The loop
learn-bag-loop = Follow { $count } bags round that loop. The gold ones end on milk, and the one that loops just tries again. Once all have finished, what share ends on milk?
learn-bag-loop-low = That forgets the bags that loop back. Some of those end on milk too.
learn-bag-loop-high = That gives milk every bag that loops back. But some of those end on dark.
learn-bag-loop-done = Each time round, milk endings are { $times } times as common as dark ones. Looping never changes that, so milk gets **{ $chance }**.
learn-fates-start = { $count } bags, with dark to match
learn-fates-dark = { $count } eat a dark one: { $milk } end on milk
learn-fates-milk = 1 eats the milk: it ends on dark
learn-fates-loop =
    { $count ->
        [one] 1 puts back twice, and starts again
       *[other] { $count } put back twice, and start again
    }

learn-bag-product-title = The tiny bag, solved
learn-bag-product = Back to the start. { $reach } of the bags reach “match dark”, and { $then } of those end on milk. What share of all the bags is that?
learn-bag-product-wrong = Take { $then } of { $reach }: multiply the two tops, and multiply the two bottoms.
learn-bag-product-high = That forgets the bags whose first draw was milk. They never get that far.
learn-bag-product-done = { $reach } × { $then } = **{ $all }**, or { $chance }. It is not quite a half: streaks help the rare kind, but the first draw may eat it straight away.
learn-table-title = A table of bags
learn-table-name = The chance of ending on milk, for each bag
learn-table-edges = A bigger bag has a huge tree, but eating only leads to smaller bags. So keep each bag’s chance of ending on milk in a table. What is it for 1 milk and no dark?
learn-table-edges-wrong = The only chocolate is milk, so the last one is sure to be. A sure thing has chance 1.
learn-table-edges-done = With only milk, the chance is **1**: it is sure. With only dark, it is **0**. That fills two edges of the table.
learn-table-even-title = One of each
learn-table-even = With both kinds left, it matters which kind is to match. You met this bag in the tree’s loop: 1 milk, 1 dark, and **dark** to match. What was its chance of ending on milk?
learn-table-even-wrong = With dark to match, the dark one is likelier to be eaten first. In the loop, milk came last twice as often as dark.
learn-table-even-done = With milk to match it is the other way round: { $milk }. The cell keeps both, in small print. Its big number, { $fresh }, is for a fresh bag, with nothing to match.
learn-table-neighbours-title = From two neighbours
learn-table-neighbours = The tiny bag again. Eat milk first (chance { $milk }): that leaves the bag on its **left**, worth { $left }. Eat dark first ({ $dark }): the bag **below**, with dark to match, worth { $below }. What is the total?
learn-table-sum = { $sum } = **{ $chance }**.
learn-table-sum-wrong = Multiply each draw’s chance by the ringed number that it leads to, and add: { $sum }.
learn-table-neighbours-done = That is the tree’s answer, from just two neighbours.
learn-table-new-title = A new bag
learn-table-new = Now 2 milk and 1 dark, with no tree. Eat milk first (chance { $milk }): that leads left, with milk to match. Eat dark first ({ $dark }): that leads down. Use the two ringed numbers.
learn-table-new-done = You have solved a bag without its tree. Every cell follows in this way.
learn-table-loop-title = The small numbers
learn-table-loop = The tiny bag again, but now **dark is to match**. Gold bags end on milk: with one of each left, you found that 2 in 3 do. Once all { $count } have finished, what share ends on milk?
learn-table-loop-wrong = Bags that loop just start again. Count the gold ones among all { $out } that do not.
learn-table-loop-done = { $milk } of the { $out } that leave the loop end on milk, and the other { $back } just start again. Every small number is found like this.
learn-table-next-cell = Next cell
learn-table-fill = Fill the rest
learn-table-worked = { $milk } milk, { $dark } dark: { $sum } ≈ **{ $chance }**.
learn-table-reached = That is our bag: rounded, but with no luck in it.
learn-table-map-title = The table in colour
learn-table-map = Here is the same table, with colours for its big numbers: the paler, the likelier milk is last. You filled the first two columns, up to the ring. Tap a cell to read it.
learn-table-carry-on = Carry on to { $count }
learn-table-map-done = That is the **map on the full page**: { $count } bags, each worked out from its two neighbours. Every one is between 40% and 60%.

learn-bag-exact-title = The exact answer
learn-bag-exact = Your table, in percent. Each cell’s small numbers come from the same two neighbours, by solving a loop as you did. Now carry on, up to { $milk } milk and { $dark } dark.
learn-bag-check-title = Does it agree?
learn-bag-check = The table used no luck at all. These dots are nothing but luck: each is 100 bags, eaten draw by draw. Do the two agree?
learn-bag-mark-exact = Mark the table’s answer
learn-bag-exact-done = The chance is **{ $chance }**: about { $count } bags in 100.
learn-bag-guess-low = You guessed { $guess }. Milk lasts longer than it looks!
learn-bag-guess-high = You guessed { $guess }. Milk does well, but not quite that well.
learn-bag-guess-close = You guessed { $guess }, which is very close!

learn-bag-twist-title = A twist
learn-bag-twist = The original puzzle, from a column called the Riddler, has one different rule: after a chocolate goes back, you eat the next, whichever kind it is. Does that matter?
learn-bag-twist-done = A little! Our rule gives about { $matching }. The Riddler’s gives **exactly { $restart }**, for any bag with both kinds. The full page has both rules, and the reason.

learn-bag-end = Putting back spares the rare kind, so it comes last nearly half the time, however rare it is. On the full page, fill the bag as you like.
