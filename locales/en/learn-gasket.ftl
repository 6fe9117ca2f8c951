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
learn-gasket-dots-done = Two share a place, so { $bars } bars make { $dots } dots.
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
learn-gasket-picture = { $count } dots in a triangle

learn-gasket-cloud-title = A cloud
learn-gasket-cloud = Now let x, y and z each be a direction in space. Every losing bar gets a dot of its own, in a cloud. From one angle, it is our flat picture.
learn-gasket-cloud-name = Losing bars, up to { $side } grooves a side
learn-gasket-cloud-hint = Drag to turn it.
learn-gasket-turn = Turn to that angle
learn-gasket-cloud-done = From this angle, z − x shows which side is longer, as before. Dots hide behind each other: { $bars } bars fall on { $dots } places.

learn-gasket-pascal-title = Pascal’s triangle
learn-gasket-pascal = Here is something with no chocolate in it: **Pascal’s triangle**. Each number is the sum of the two just above it. Which number is missing?
learn-gasket-pascal-wrong = Just above the gap stand { $left } and { $right }. Add them.
learn-gasket-pascal-done = { $left } + { $right } = { $sum }. Every row is made from the one above, and it goes on for ever.
learn-pascal-name = The first { $count } rows of Pascal’s triangle.
learn-pascal-row = Row { $number }: { $entries }.
learn-pascal-gap = a gap

learn-gasket-odd-title = The odd numbers
learn-gasket-odd = Some of Pascal’s numbers are odd, and some are even. Where are the odd ones?
learn-gasket-mark-odd = Colour the odd ones
learn-gasket-odd-marked = { $count } odd numbers, with holes between them. Have you seen that shape before?
learn-gasket-lay-over = Lay our dots on top
learn-gasket-odd-done = The rings are the { $count } dots of our losing bars. **Each lands on an odd number**, and no odd number is missed.

learn-gasket-end = The losing bars and Pascal’s odd numbers grow in the same way: double the size, and you get three copies. On the full page, turn a far bigger cloud, and tap a dot to play its bar.
