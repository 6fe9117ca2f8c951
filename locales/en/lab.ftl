# The lab. $bar is a position such as {5,7,6}, $shape and $claim are formulas, and $play is normal, misere or pass.

lab-lede = Type a game, and a claim about its losing positions P or its Grundy values G. Test it, and then prove it.
lab-to-gallery = Examples

## Formulas

lab-formulas = The game and the claim
lab-kind = The kind of game
lab-kind-bar = A chocolate bar
lab-kind-heaps = Any game
lab-moves = Moves
lab-options-from = From { $from } you can move to { $options }.
lab-no-options = From { $from } there is no move.
lab-and-more = { $first } and { $count } more
lab-not-looked-for = Automata cannot read one of these moves, so moves that raise the total were not looked for. The table leaves out any such move.
lab-raises-total = No move may raise the total, and this game has one from { $from } to { $to }.
lab-circle = Every game must end, and this one can go round for ever: { $circle }.
lab-no-table = This game has no table.
lab-shape = Shape
lab-claim = Claim
lab-claim-placeholder = such as G = x xor y xor z
lab-where = Where
lab-where-placeholder = optional, such as x = 0
lab-cubes = The bar { $bar } of this shape, in cubes
lab-still-in-force = The last good one is still in force.
lab-scope =
    { $play ->
        [misere] { $size } ≤ { $n }, misère play
        [pass] { $size } ≤ { $n }, with one pass
       *[normal] { $size } ≤ { $n }, normal play
    }
lab-signs = Signs to type
lab-sign-xor = XOR
lab-sign-iff = if and only if
lab-sign-implies = implies
lab-sign-unequal = is not equal to
lab-sign-at-most = is at most
lab-sign-at-least = is at least
lab-sign-squared = squared
lab-sign-floor = rounded down

## The verdict

lab-verdict = The verdict
lab-holds = It holds, so far
lab-fails = It fails, first at { $bar }
lab-empty = No position to test
lab-searched = The search of small positions
lab-no-claim = No claim to test
lab-subject = The claim `{ $claim }`, for `{ $shape }`.
lab-subject-where = The claim `{ $claim }` where `{ $condition }`, for `{ $shape }`.
lab-subject-earlier = **This is not about the refused text.**
lab-checked = Tested
lab-failures = Failures
lab-counterexamples = The first counterexamples
lab-no-proof = **A search is no proof.** It stops at size { $n }.
lab-empty-remark = No position up to size { $n } meets the condition in Where.
lab-no-claim-remark = Look for a pattern on the map, and type it as a claim.
lab-wins-by = { $bar } is winning (N): the cut **{ $cut }** leaves the losing position { $left }.
lab-wins-by-move = { $bar } is winning (N): it has a move to the losing position **{ $left }**.
lab-wins-by-pass = { $bar } is winning (N): **pass**, and it is a losing position with no pass left.
lab-wins-as-it-stands = { $bar } is winning (N): the other player has made the last move, and lost.
lab-has-no-win =
    { $count ->
        [0] { $bar } is losing (P): it has no move.
        [one] { $bar } is losing (P): its only move does not win.
       *[other] { $bar } is losing (P): **none of its { $count } moves wins**.
    }
lab-has-grundy = G = { $value }.

## The guess

lab-question = Does this claim hold for every position?
lab-question-open = Which positions of this game lose? Think first, and then look.
lab-guess-holds = It holds
lab-guess-fails = It fails
lab-guess-right-so-far = Right, as far as the search goes.
lab-guess-open = The search has found no failure, so only a proof can tell.
lab-guess-answer = The claim was { $claim }. { $verdict }.
lab-guess-shown = The results are below.

## The map. $axis is x, y or z.

lab-map = A slice of the table
lab-map-hint = Tap a cell to pick its position.
lab-map-title = { $what }, for { $game }
lab-map-at = { $what } at { $plane }
lab-map-grundy = Grundy value
lab-map-outcome = Outcome
lab-map-claim = Claim
lab-map-losing = losing (P)
lab-map-winning = winning (N)
lab-map-holds = holds
lab-map-fails = fails
lab-map-untested = not tested
lab-map-claim-fails = claim fails
lab-map-summary = Positions: { $count }. Losing: { $losing }.
lab-map-summary-slice = The slice { $plane }. { $counts }
lab-map-summary-failing = { $counts } Failures of the claim: { $failing }.
lab-map-summary-picked = { $picked }. { $whole }
lab-map-spot =
    { $outcome ->
        [P] { $bar }: losing (P)
       *[N] { $bar }: winning (N)
    }
lab-map-spot-colour = colour { $value }
lab-slice = Slice
lab-wrap = In rows of
lab-go-on = Go on
lab-slice-axis = The count that the slice fixes
lab-colour = Colour
lab-colour-placeholder = a formula: G - (x xor y xor z)
lab-save-latex = Save LaTeX
lab-latex-limit = LaTeX takes up to { $columns } columns and { $rows } rows.

## The table

lab-table = The table
lab-play = Rule
lab-play-normal = Normal
lab-play-misere = Misère
lab-play-pass = One pass
lab-play-note =
    { $play ->
        [misere] Whoever makes the last move loses.
        [pass] The last move wins. One player may pass, once.
       *[normal] Whoever makes the last move wins.
    }
lab-bars = Positions
lab-p-count = Losing (P)
lab-max-grundy = Greatest G
lab-save-table = Save all as CSV
lab-table-limit = The CSV takes up to { $limit } positions.
lab-suggest = Suggest a formula
lab-suggestion =
    { $count ->
        [0] Best of (x+a) ⊕ (y+b) ⊕ (z+c) = d, with constants up to { $reach }: **{ $claim }**, with no exception.
        [one] Best of (x+a) ⊕ (y+b) ⊕ (z+c) = d, with constants up to { $reach }: **{ $claim }**, with 1 exception.
       *[other] Best of (x+a) ⊕ (y+b) ⊕ (z+c) = d, with constants up to { $reach }: **{ $claim }**, with { $count } exceptions.
    }
lab-no-suggestion = **No formula fits.** The best of (x+a) ⊕ (y+b) ⊕ (z+c) = d, with constants up to { $reach }, is wrong too often. Exceptions: { $count }. Losing positions: { $losing }.
lab-exceptions = The first exceptions
lab-adopt = Test it on every position

## A picked bar, and the cloud

lab-picked = The position { $bar }
lab-options = Its moves, each with the value that it leaves. The filled ones win.
lab-more-options = And { $count } more.
lab-options-name = Its moves
lab-play-it = Play it
lab-cloud = The losing positions in space
lab-cloud-title = Losing positions for { $shape }, n = { $n }
lab-cloud-summary = The losing positions for { $shape } up to size { $n }, with y pointing down. Their number is { $count }.
lab-flatten = Turn it flat

## The game. $who is you, computer, one or two.

lab-game = A game
lab-game-rule = A cut takes off all that lies beyond a groove, seen from the red cube.
lab-pass = Pass
lab-passed =
    { $who ->
        [you] You passed. No pass is left.
        [computer] The computer passed. No pass is left.
        [sender] The sender passed. No pass is left.
        [one] Player 1 passed. No pass is left.
       *[two] Player 2 passed. No pass is left.
    }
lab-computer-passes = The computer is passing…
lab-bitter-cube = That is the **bitter cube**. No cut takes it.
lab-close-game = Close the game
lab-moved =
    { $who ->
        [you] You moved to { $position }.
        [computer] The computer moved to { $position }.
        [sender] The sender moved to { $position }.
        [one] Player 1 moved to { $position }.
       *[two] Player 2 moved to { $position }.
    }
lab-computer-starts = The computer moves first.
lab-pick-chocolate = Tap a chocolate to take it and those after it, or slide a heap.
lab-heap = Heap { $name }
lab-heap-hidden = { $count } not drawn
lab-heaps-keys = The heaps. Change one, and press Enter to move.
lab-choose-move = Choose a move
lab-restart = Start again
lab-move-to = Move to { $position }
lab-previous-move = Previous possible move
lab-next-move = Next possible move
lab-winning-moves = Winning moves
lab-start = First position
lab-moves-so-far = Moves so far

## The gallery

lab-gallery = Start from an example
lab-gallery-fold = All the examples, with their sources
lab-gallery-heaps = Games on heaps
lab-featured-xor = A bar with a rule
lab-featured-trap = A bar with a trap
lab-featured-nim = Nim
lab-featured-take = Take 1, 3 or 4
lab-featured-wythoff = Wythoff’s game
lab-gallery-note = The NS property is defined under “How to write a formula”.
lab-gallery-published = Published, and provable here
lab-gallery-proved = Provable here
lab-gallery-outside = Published, but beyond the prover
lab-gallery-traps = Tempting, but false
lab-gallery-open = Open problems
lab-exhibit-k1 = The bitter bar, x+z: the XOR of x−1, y and z−1
lab-exhibit-k3 = (x+z)/3 loses just when the XOR is 0
lab-exhibit-k4 = (x+z)/4: XOR works on small bars only
lab-exhibit-k5 = (x+z)/5 has the bitter bar’s rule
lab-exhibit-k16 = (x+z)/16: XOR passes the search. Now try to prove it
lab-exhibit-odd-step = The odd step bar z/{ $k }: a formula for G
lab-exhibit-step-half = The step bar z/2 has the NS property: G is the XOR
lab-exhibit-step-powers = A step bar that rises at each power of 2 has it too
lab-exhibit-step-third = The step bar z/3 lacks the NS property
lab-exhibit-max = max(x//2, z//2) has it along both sides: G is the XOR
lab-exhibit-sum = x//2 + z//2 lacks the NS property
lab-exhibit-shift-3 = The shifted step bar (z+3)/4 has a shifted XOR
lab-exhibit-shift-5 = A shifted XOR fails for (z+5)/4
lab-exhibit-diagonal = The staircase z: G on its diagonal
lab-exhibit-misere = Misère play keeps the XOR rule of (x+z)/3, but for four tiny bars
lab-exhibit-pass = (z+1)/2 with a pass
lab-exhibit-even = Which bars of (x+z)/k lose, for even k?
lab-exhibit-nim-pass = Which positions of three-heap Nim with a pass lose?
lab-exhibit-nim = Nim: G is the XOR
lab-exhibit-take = Take 1, 3 or 4: a period of 7
lab-exhibit-wythoff = Wythoff’s game: two rays, and no automaton in binary
lab-exhibit-half = Take at most half: P just before each power of 2
lab-exhibit-yama = Yama Nim: G is 0, or the smaller heap plus 1
lab-exhibit-ryuo = Ryūō Nim: a XOR of thirds
lab-exhibit-delete = Delete Nim: P when both heaps are even
lab-exhibit-chomp = Chomp on two rows
lab-exhibit-two-slopes = A bar with two slopes: G is the XOR
lab-source-naito = Naito et al., Visual Mathematics 11(3), 2009, Theorem 3.1
lab-source-integers = Miyadera, Manabe and Singh, Integers 25 (2025), G3, Theorem { $theorem }
lab-source-shifted = Miyadera’s group, on shifted step bars
lab-source-nakamura = Nakamura et al., Visual Mathematics 15(1), 2013
lab-source-misere = Miyadera, “The Relation between Normal Play Chocolate Games and Misere Play Chocolate Games…”
lab-source-pass = The game is from Integers 16, G5, and the formula is probably its authors’
lab-source-here = Refuted here
lab-source-unseen = We have seen no published proof
lab-source-odd-steps = Nakamura et al. (2013) call it open. It may be a conjecture in Integers 15, G4. We have no proof for all odd k at once
lab-source-authors = Called open by the authors of the chocolate-game papers
lab-source-bouton = Bouton, 1901; Sprague and Grundy
lab-source-wythoff = Wythoff, 1907
lab-source-folklore = Folklore
lab-source-preprint = The game is from arXiv { $number }, and the claim is computed here
lab-source-abuku = The game is from Abuku and Suetsugu, and the claim is computed here

## The reference

lab-reference-fold = How to write a formula
lab-reference =
    A bar is three counts x, y and z. The **shape** is a formula in x and z that never falls, and y is at most its floor. A cut lowers one count, and y falls with it if it must.

    Under **Any game** there is a line for each move: a statement about the heaps before it, x, y and z, and after it, `x'`, `y'` and `z'`. A heap whose prime a move does not mention stays as it is. No move may raise the total.

    A **claim** is true or false of each bar. It may also use **P** (the player to move loses), **N** (they win) and **G**, the Grundy value: the least number that no bar one move away has. **Where** picks the bars to test.

    | Tightest first | Write |
    | --- | --- |
    | Functions | `floor( )`, `ceil( )`, `abs`, `min`, `max`, `isqrt`, `ilog2` |
    | Powers | `x**2` or `x²` |
    | Products | `2x`, `*`, `/`, `//` (rounded down), `mod` |
    | Sums | `+`, `-` |
    | Bits | `xor` or `⊕`, `bitand`, `bitor`. Beside each other or a sum, they need brackets |
    | Comparisons | `=`, `!=`, `<`, `<=`, `>`, `>=`, and chains such as `0 < x < z` |
    | Congruences | `x ≡ z (mod 2)`, or with `=`. Without brackets, `z mod 2` is a remainder |
    | Logic | `not`, `and`, `or`, `implies`, `iff` |
    | Cases | `G = if x > z then x else z` |

    Arithmetic is exact, so `x/2+z/2` is `(x+z)/2`. A formula pasted from a paper usually works as it is.

    A shape in z alone is a *step bar*. It has the *NS property* if, for every i from 1, columns that agree in ⌊z/2ⁱ⌋ also agree in their heights divided by 2ⁱ⁻¹ and rounded down.
