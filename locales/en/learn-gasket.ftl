# The gasket's lesson. $side is the most grooves on either side of the red tile.

learn-gasket-counts-title = A bar is three numbers
learn-gasket-counts = Two players take turns to cut this bar along a line, a **groove**. Whoever is left with the red tile loses. Three counts describe a bar. Tap each one.

learn-gasket-dots-title = Bars become dots
learn-gasket-dots = Whoever must cut a **losing bar** loses, unless the other player slips. Here are those with up to { $side } grooves a side. Tap each, to make it a dot.
learn-gasket-dot =
    { $side ->
        [left] Its left side is longer, so the dot goes left. y = { $y } takes it down a row.
        [right] Its right side is longer, so the dot goes right. y = { $y } takes it down a row.
       *[neither] Its sides are equal and y = { $y }, so the dot is at the top, in the middle.
    }
learn-gasket-dots-done = A dot moves a step sideways for each extra groove. Two share a place, so { $bars } bars make { $dots } dots.
learn-gasket-bar = The losing bar with x = { $x }, y = { $y } and z = { $z }
learn-gasket-grid =
    { $count ->
        [one] A grid with 1 dot
       *[other] A grid with { $count } dots
    }
learn-gasket-left = left longer
learn-gasket-equal = equal
learn-gasket-right = right longer

learn-gasket-guess = Now think of hundreds of bigger losing bars, each turned into a dot in the same way. What shape will the dots make?
learn-shape =
    { $shape ->
        [solid] A full triangle
        [outline] A hollow triangle
        [holes] A triangle with holes
       *[scatter] No pattern
    }
learn-shape-noted = Your guess: **{ $shape }**. Go on, and find out.

learn-gasket-double-title = Double it
learn-gasket-double = Losing bars with up to { $side } grooves a side make these { $dots } dots. What if we allow twice as many grooves?
learn-gasket-double-it = Double it
learn-gasket-doubled = Up to { $side } grooves: **{ $dots } dots**.
learn-gasket-copies = The old picture stays, and two copies of it slide out.
learn-gasket-copies-again = Three copies again, with a hole between them.
learn-gasket-named =
    { $guess ->
        [holes] This shape of ever more holes is **Sierpinski’s gasket**. You guessed it!
        [none] This shape of ever more holes is **Sierpinski’s gasket**.
       *[other] This shape of ever more holes is **Sierpinski’s gasket**. Quite a surprise, after your guess!
    }
learn-gasket-why-title = Why three?
learn-gasket-blocks = Look inside a losing bar. Cut a grey groove, and the other player takes all the rest. So count only the others: the **safe counts**, x−1, y and z−1. Tap each row to split it.
learn-gasket-blocks-done = Any count splits into **blocks** of 1, 2, 4, 8 and so on, with no size twice.
learn-gasket-pair = Two blocks of the same size can be **partners**. Tap one block and then its partner. Is any block of this losing bar left over?
learn-new-block-title = A bigger block
learn-new-block = The ring is that bar’s dot. Doubling the size allows a new block, **{ $size }**. Tap to give it to some rows. Find every way to keep all the blocks paired.
learn-new-block-one = One { $size } has no partner, so this bar is not a losing one, and has no dot. Give another row a { $size } too.
learn-new-block-three = Of three { $size }s, one is left over, so this bar has no dot. Tap one of them to take it away.
learn-new-block-moved =
    { $way ->
        [left] **Left and level:** the dot drops { $size } rows, and goes left, as that side grew. Every dot can do the same, which makes a copy.
        [right] **Right and level:** the dot drops { $size } rows, and goes right, as that side grew. Every dot can do the same, which makes a copy.
        [behind] **Both sides:** they grow alike and y stays, so the dot does not move. This copy hides right behind the first.
       *[none] **No new block:** it is the old bar, in the old picture.
    }
learn-new-block-more =
    { $count ->
        [one] Find 1 more way.
       *[other] Find { $count } more ways.
    }
learn-new-block-all = That is every way.
learn-new-block-label =
    { $way ->
        [left] left + level
        [right] right + level
        [behind] both sides
       *[none] no new block
    }
learn-new-block-picture = Copies of the small triangle of dots so far: { $count }.
learn-gasket-four-title = Count the copies
learn-gasket-four = A new block must go to two of the three rows, or to none. Each choice copies all the old losing bars. How many copies is that, counting the old one?
learn-gasket-four-two = Two copies drop down. But the old one stays, and there is one more. Count the labels.
learn-gasket-four-three = Three is how many you can see. One more is hiding.
learn-gasket-four-done = There are **four** copies, but one hides behind the first, so the picture shows **three**. Nothing lands in the middle. The next block, 8, does it all again.
learn-gasket-picture = { $count } dots in a triangle

learn-gasket-cloud-title = A cloud
learn-gasket-cloud = To see the hidden copies, let x, y and z each be a direction in space. Now every losing bar has its own dot, in a cloud. From one angle, it is our flat picture.
learn-gasket-cloud-name = Losing bars, up to { $side } grooves a side
learn-gasket-cloud-hint = Drag to turn it.
learn-gasket-turn = Turn to that angle
learn-gasket-cloud-done = Each doubling makes four copies in the cloud, and three in the picture. So **{ $bars }** bars, 4×4×4×4×4, fall on **{ $dots }** places, 3×3×3×3×3.

learn-gasket-pascal-title = Bonus: Pascal’s triangle
learn-gasket-pascal = Here is something with no chocolate in it: **Pascal’s triangle**. Each number is the sum of the two just above it. Which number is missing?
learn-gasket-pascal-wrong = Just above the gap stand { $left } and { $right }. Add them.
learn-gasket-pascal-done = { $left } + { $right } = { $sum }. Every row is made from the one above, and it goes on for ever.
learn-pascal-name = The first { $count } rows of Pascal’s triangle.
learn-pascal-row = Row { $number }: { $entries }.
learn-pascal-gap = a gap

learn-gasket-odd-title = Bonus: the odd numbers
learn-gasket-odd = Some of Pascal’s numbers are odd, and some are even. Where are the odd ones?
learn-gasket-mark-odd = Colour the odd ones
learn-gasket-odd-marked = { $count } odd numbers, with holes between them. Have you seen that shape before?
learn-gasket-lay-over = Lay our dots on top
learn-gasket-odd-done = **Each of our { $count } dots lands on an odd number.** Pascal’s odd numbers triple too: a row with only two of them starts two copies of all above.

learn-gasket-end = A losing bar’s blocks pair off. So a bigger block goes to two rows, or to none: four copies, of which one hides. On the full page, turn a far bigger cloud, and tap a dot.
