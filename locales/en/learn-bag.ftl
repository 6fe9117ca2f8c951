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
learn-bag-one = Try it: **draw** chocolates out of the bag until it is empty. The first is always eaten. After that, each must **match** the one before, or it goes back.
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
learn-bag-streaks = Why so close to half? This bag holds { $milk } milk and { $dark } dark. Watch for **streaks**: the same kind, eaten many times in a row.
learn-bag-eat-most = Eat most of it
learn-bag-streak-lengths = Longest streaks: { $dark } dark, { $milk } milk.
learn-bag-streaks-evened = In this example, milk’s share grew from { $before } to **{ $after }**: the common kind keeps matching, so it goes faster.
learn-bag-streaks-unlucky = Milk’s share went from { $before } to **{ $after }**. Bags tend to even out, but luck has a say. Try again.
learn-bag-share = Milk is { $share } of what is left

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
learn-bag-loop = Picture { $count } bags at “match dark”: { $milk } end on milk, { $dark } ends on dark, and { $again } loops back to try again. Once all have finished, what share ends on milk?
learn-bag-loop-low = That forgets the bags that loop back. Some of those end on milk too.
learn-bag-loop-high = That gives milk every bag that loops back. But some of those end on dark.
learn-bag-loop-done = Each time round, milk endings are { $times } times as common as dark ones. Looping never changes that, so milk gets **{ $chance }**.

learn-bag-product-title = The tiny bag, solved
learn-bag-product = Back to the start. { $reach } of the bags reach “match dark”, and { $then } of those end on milk. What share of all the bags is that?
learn-bag-product-wrong = Take { $then } of { $reach }: multiply the two tops, and multiply the two bottoms.
learn-bag-product-high = That forgets the bags whose first draw was milk. They never get that far.
learn-bag-product-done = { $reach } × { $then } = **{ $all }**, or { $chance }. It is not quite a half: streaks help the rare kind, but the first draw may eat it straight away.

learn-bag-exact-title = The exact answer
learn-bag-exact = Our first bag, { $milk } milk and { $dark } dark, has a far bigger tree, full of loops. The computer can solve it in just the same way.
learn-bag-exact-done = The chance is **{ $chance }**: about { $count } bags in 100.
learn-bag-guess-low = You guessed { $guess }. Milk lasts longer than it looks!
learn-bag-guess-high = You guessed { $guess }. Milk does well, but not quite that well.
learn-bag-guess-close = You guessed { $guess }, which is very close!

learn-bag-twist-title = A twist
learn-bag-twist = The original puzzle, from a column called the Riddler, has one different rule: after a chocolate goes back, you eat the next, whichever kind it is. Does that matter?
learn-bag-twist-done = It does! With the Riddler’s rule, the chance is not { $matching } but **exactly { $restart }**, for any bag of both kinds. The full page shows why.

learn-bag-end = Streaks even a bag out, so the rare kind comes last nearly half the time. On the full page you can fill the bag as you like, and try both rules.
