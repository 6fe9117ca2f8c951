# The bar's lesson. Formulas have no-break spaces. $axis is x, y or z, and $blocks a list such as "4 and 1".

learn-bar-rule-title = Watch a game
learn-bar-chapter =
    { $number ->
        [1] 1 · Copying
        [2] 2 · The secret
       *[3] 3 · Winning
    }
learn-bar-rule = Two players. One bar of chocolate.
learn-watch = ▶ Watch
learn-bar-rule-done = They take turns to break the bar along a line, a **groove**, and eat the piece without the red tile. Whoever is left with that bitter tile loses.

learn-bar-first-title = Your turn
learn-bar-first = Tap a groove to break the bar there. Leave the computer nothing but the red tile.
learn-bar-first-wrong = You left some chocolate. The computer eats it, and leaves the red tile for you.
learn-bar-first-done = One cut may take as much as you like, so long as it follows one groove.
learn-duel-your-turn =
    { $axis ->
        [x] The computer cut on the left. Your turn.
        [y] The computer cut a level groove. Your turn.
       *[z] The computer cut on the right. Your turn.
    }

learn-bar-copy-title = Two equal sides
learn-bar-copy = Now there are { $count } grooves on each side of the red tile, and the computer cuts first. Can you find an answer to every cut?
learn-bar-uneven = You left the sides unequal: { $x } on the left, { $z } on the right. That lets the computer even them up, and then copy every cut of yours.
learn-bar-copy-done = Copy each cut on the other side, and you always have an answer. So the last cut is yours.

learn-bar-even-title = Hand it over
learn-bar-even = This time you cut first. Cut so that from then on you can copy every move that the computer makes.
learn-bar-even-done = Two equal sides make a **losing bar**: whoever must cut it loses, unless the other player slips. To win, keep handing over losing bars.

learn-bar-counts-title = Three counts
learn-bar-counts = A taller bar also has **level** grooves, which run flat from side to side. So it takes three counts to describe a bar. Tap each count, to light up its grooves.

learn-bar-fall-title = A falling roof
learn-bar-fall = A puzzle: make y smaller without cutting a level groove.
learn-bar-fall-wrong =
    { $axis ->
        [y] That was a level groove. Try a slanting one.
       *[other] y is still { $y }. Try breaking off a bigger piece.
    }
learn-bar-fall-done = A narrower bar is lower too. y can never be more than x + z, so it fell to { $x } + { $z } = { $y }.

learn-bar-unsafe-title = The last groove
learn-bar-unsafe = The computer has just cut the last groove on the left, beside the red tile. A big mistake! Win with one cut.
learn-bar-unsafe-wrong = There is still chocolate left. One groove takes all of it: look close to the red tile.
learn-bar-unsafe-done = Once one side is gone, one cut takes all the rest. So the two grooves beside the red tile are **unsafe**: whoever cuts one first loses.

learn-bar-safe-title = Safe grooves
learn-bar-safe = From now on, the two unsafe grooves are grey. All the others are **safe**. How many safe grooves are on the left?
learn-bar-safe-other-side = That is how many the right side has. Count on the other side.
learn-bar-safe-grey-too = That counts the grey groove too, and it is unsafe.
learn-bar-safe-done = The **safe counts** are x − 1, y and z − 1. Here they are { $x }, { $y } and { $z }, drawn as squares under the bar.

learn-bar-safely-title = Copy again
learn-bar-safely = Whoever runs out of safe grooves must cut a grey one, and loses. Make one cut, so that from then on you can copy the computer.
learn-bar-safely-wrong = The safe counts are now { $y } level and { $z } right. To copy, you need them equal.
learn-bar-safely-done = Level and right both have { $count }. Whatever the computer takes from one, you take from the other. It runs out first.

learn-bar-split-title = Blocks
learn-bar-split = With three safe counts, copying is not enough. The secret is to break each count into **blocks** of 4, 2 and 1, biggest first. Tap each row of squares.
learn-bar-split-row =
    { $parts ->
        [one] { $count } is one whole block.
       *[other] { $count } splits into { $sum }.
    }
learn-bar-split-done = No row needs a size twice, and bigger numbers just add 8, 16 and so on. This is called **binary**.

learn-bar-pair-title = Partners
learn-bar-pair = Two blocks of the same size can be **partners**, like the two equal sides. Tap one block and then its partner. Pair off all that you can.
learn-pair-held = Now tap another { $size }.
learn-pair-alone = No other { $size } is free. Tap it again to put it down.
learn-pair-made = Those { $size }s are partners. Can you find another pair?
learn-pair-unlike = A { $first } and a { $second } differ in size. Partners must be alike.
learn-pair-done =
    { $count ->
        [one] A { $blocks } has no partner, so it glows. Call it a **leftover**.
       *[other] The { $blocks } have no partners, so they glow. Call them **leftovers**.
    }
learn-pair-all = Every block has a partner, and **that makes a losing bar**. Any cut breaks up a pair, and the other player can always mend it. The bar’s lesson shows how.

learn-bar-partners-title = No leftovers
learn-bar-partners = Cut the bar once, so that every block has a partner. The leftover glows: tap a groove of its direction, on the bar above.
learn-bar-partners-done = That is the whole secret: **a bar with no leftovers is a losing bar.** Hand one over each turn, and you win.
learn-bar-partners-wrong = Try again, and cut { $size } from the row that glowed at first.
learn-bar-partners-too-much = That took too much: take just the { $size } that glowed.
learn-cut-unsafe = That groove is unsafe: the computer would take all the rest with one cut.
learn-cut-left-over =
    { $count ->
        [one] A { $blocks } has no partner.
       *[other] The { $blocks } have no partners.
    }

learn-bar-xor-title = A name for it
learn-bar-xor = Split some numbers into blocks, pair them off, and add up just the leftovers. That is called **XOR**, and is written **⊕**. What is { $x } ⊕ { $y } ⊕ { $z }?
learn-bar-xor-counted = That is how many leftovers there are. Add up their sizes.
learn-bar-xor-added = That adds up every block. Leave out those that have a partner.
learn-bar-xor-done = The leftovers are { $sum } = { $total }. A losing bar has none, so its safe counts give **(x − 1) ⊕ y ⊕ (z − 1) = 0**.

learn-bar-spoil-title = Why it works, part 1
learn-bar-spoil = This bar has no leftovers. Can any cut keep it that way? Tap each safe groove, to see what it would leave.
learn-untried =
    { $count ->
        [one] 1 groove is still to try.
       *[other] { $count } grooves are still to try.
    }
learn-bar-spoil-done = **No cut can.** It changes one row and not the others, which always makes a leftover. If it lowers y too, y is left bigger than both other rows together, and cannot pair off.

learn-bar-mend-title = Why it works, part 2
learn-bar-mend = Your opponent has to make leftovers. Can you always clear them? Find the cut that clears both of these. Begin with the larger one.
learn-bar-mend-elsewhere = The { $size } is still a leftover. Only a cut in its own row can break it up.
learn-bar-mend-deeper = That is the right row, but the { $size } is still whole. Cut off more.
learn-bar-mend-nearly = But the { $size } is gone, so try another groove on that side.
learn-bar-mend-done = Break the largest leftover, and keep just the squares that the other rows need as partners. It always has enough, as 4 is more than 2 + 1.

learn-bar-practice-title = Practice
learn-bar-practice = Cut so that no leftovers remain. But some bars have none to begin with: then no cut wins. Get three right, or stay as long as you like.
learn-no-cut-wins = No cut wins
learn-another-bar = New bar
learn-practice-won = You hand over a losing bar.
learn-practice-lost = It has no leftovers, so every cut spoils it.
learn-practice-look = So some cut wins. Can you find it?
learn-practice-was-lost = That bar had no leftovers, so no cut could win. Check the blocks before you cut.
learn-practice-score = Right first time: { $score } of { $count }.

learn-bar-finale-title = The perfect player
learn-bar-finale = The computer never slips, but this bar can be won. This time, you split the safe counts: tap the dashed blocks until each row adds up. Then cut.
learn-finale-row = That row’s blocks make { $sum } so far, and it needs { $count }. Tap a block again to take it away.
learn-finale-row-right = That row makes { $count }. Now another row.
learn-finale-split = All three add up. Find the largest block with no partner, and cut in its row, so that no leftover remains.
learn-finale-slip = The perfect player would win from here. Take the cut back, and look again.
learn-finale-finish = The computer had to cut a grey groove. Now one cut takes all the rest.
learn-finale-helped = You won, with a second chance. For the crown, win a new bar without taking a cut back.
learn-take-back = Take it back
learn-bar-finale-done = **You have beaten the perfect player!** Nobody can do that by luck for long.

learn-bar-end = To win: split the safe counts into blocks, and hand over a bar with no leftovers. The full page has bigger bars, hints, and a game against a friend.

## The blocks, for a screen reader too

learn-tray = Safe counts
learn-tray-block = { $size }, in the { $direction } row
learn-tray-block-paired = { $size }, in the { $direction } row, paired
