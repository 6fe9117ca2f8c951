# The gasket. $bar is a position such as {5,7,6}.

gasket-lede = Each dot is a chocolate bar that loses for whoever must cut it.

## The cloud

gasket-plot = The losing bars
gasket-plot-title = Every losing bar, up to size { $n }
gasket-title-copies-flat = Seen flat, one copy hides behind another
gasket-title-copies = Twice the size is four copies
gasket-title-of-family = Losing bars of family { $k }, up to size { $n }
gasket-hint = Drag to turn. Tap a dot.
gasket-near = near
gasket-far = far
gasket-dots = losing bars
gasket-game = your game
gasket-path-start = start { $bar }
gasket-spot = { $bar } loses for the player to move
gasket-summary-cloud = The { $count } losing bars with x and z up to { $n } for k = { $k }, in three dimensions, with y pointing down.
gasket-summary-flat = The { $count } losing bars with x and z up to { $n } for k = { $k }, seen flat, with z − x across and y pointing down.
gasket-summary-copies = Leaving out the bitter tile alone, they are four copies of the cloud of size { $half }. Seen flat, one copy is behind another, which leaves three.
gasket-summary-game =
    { $cuts ->
        [one] Through them runs a game of 1 cut from { $bar }.
       *[other] Through them runs a game of { $cuts } cuts from { $bar }.
    }
gasket-turn = Turn to the gasket
gasket-back = Back to the cloud
gasket-labels = Labels
gasket-double = Double it
gasket-double-note = “Double it” works when k is 1, and n is 1, 2, 4, 8 and so on.

## A picked bar

gasket-example = A bar is three numbers, which count its grooves. This is **{ $bar }**: cut one side, and your opponent cuts the other.
gasket-picked = **{ $bar }** loses for whoever must cut it.
gasket-picked-tile = **{ $bar }** is the bitter tile alone. Whoever is handed it has lost.
gasket-picked-large = **{ $bar }** loses for whoever must cut it. It is too large to draw or play: x and z go up to { $limit }.
gasket-play = Open it as a game
gasket-put-down = Put it down

## Controls

gasket-n = Size n
gasket-k = Family k
gasket-fields-note = n is the most grooves on either side. A greater k allows only lower bars.
gasket-count = Losing bars
gasket-out-of = out of { $count } bars with x and z up to { $n }
gasket-path-note = The line is your game. A filled dot on it is a losing bar, and a hollow one a winning bar.
gasket-no-path = Play a game on the bar’s page, and it is drawn through the cloud.
gasket-path-hidden = Your game on the bar’s page is not drawn here now.
gasket-show-path = Show the game’s path
gasket-hide-path = Hide the game’s path
gasket-camera = Turn and zoom by buttons
gasket-zoom-in = Zoom in
gasket-zoom-out = Zoom out
gasket-turn-left = Turn left
gasket-turn-right = Turn right
gasket-reset = Reset view

## The guess

gasket-question = Seen from just the right angle, what shape does this cloud make?
gasket-shape-solid = Solid triangle
gasket-shape-holes = Triangle with holes
gasket-shape-chequers = Chequerboard
gasket-shape-scatter = No pattern
gasket-answer = For k = { $k } it is **a triangle full of holes**, each of them a triangle too: Sierpinski’s gasket.
gasket-answer-even = For k = { $k }, **nobody knows a rule** for the pattern. With k = 1 it is a triangle full of holes: Sierpinski’s gasket.

## The explanation

gasket-why = Why a gasket?
gasket-why-copies = Double the size n, and the flat view holds **three copies** of what it held before: one above, and two below. A shape made like that, again and again, is *Sierpinski’s gasket*.
gasket-stage = { $count } spots for n = { $n }
gasket-why-columns =
    Here is why. For k = 1, split x−1 and z−1 into blocks of 1, 2, 4 and so on. A bar loses when y is made of just the blocks that they do not share. The flat view shows only its height y, and how lopsided it is, z − x.

    Now allow one larger block. If both sides get it, or neither does, the dot stays put. If only one side gets it, y gets it too, so the dot drops by that much and moves as far to the left or right. Those are the three copies.
gasket-why-counts = With n = { $n }, the { $points } bars besides the bitter tile land on just { $spots } spots: the odd numbers in the first { $n } rows of Pascal’s triangle. Each doubling makes four times the bars, but three times the spots.
gasket-why-odd = With k = { $k } the blocks pair off in the same way. But y may be at most (x + z) ÷ { $k }, which keeps fewer of the dots and makes the figure smaller.
gasket-why-even = That argument needs an odd k. For k = { $k } no rule is known, and these dots come from trying every game.
