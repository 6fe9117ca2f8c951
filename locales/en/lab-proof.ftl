# The lab's proofs. An automaton is a finite-state machine.

proof-title = The proof
proof-prove = Prove it for every size
proof-find = Find and prove its losing bars
proof-working = Proving…
proof-stop = Stop
proof-close = Close
proof-proved = Proved, for bars of every size
proof-found = Its losing bars are proved, for every size
proof-false = It is false, first at { $bar }
proof-unknown = The prover gave up
proof-outside = This is outside the prover’s reach
proof-why-outcomes = Your claim became an **automaton**: a small machine that reads a bar’s binary digits and calls it losing or winning. Other automata checked, for all bars at once, that it calls a bar losing exactly when no move leads to a bar that it calls losing. Every game ends, so only the truth can pass that check.
proof-why-values = Your claim became an **automaton**: a small machine that reads binary digits, and accepts a bar with its claimed G. Other automata checked, for all bars at once, that this G is the least number that is claimed for none of the bar’s options. Every game ends, so only the true values can pass that check.
proof-why-table = The small losing bars suggested an **automaton**: a machine that reads a bar’s binary digits and calls it losing or winning. Other automata checked, for all bars at once, that it calls a bar losing exactly when no move leads to a bar that it calls losing.
proof-why-ends = Every game ends, so only the truth can pass that check.
proof-why-checked = Every game ends, so only the truth can pass that check, and your claim agrees with it on every bar that Where picks.
proof-why-arithmetic = This claim does not depend on who wins. It became an **automaton**: a small machine that reads a bar’s binary digits, and accepts the bars that break the claim. It accepts none.
proof-why-false = The claim holds on every bar before this one, going by the greater of x and z, and then by x, z and y.
proof-why-outside = Automata cannot read `{ $part }`, in “{ $name }”. They can add, compare, round and choose; multiply, divide or take `mod` by a constant; and combine the bits of whole numbers.
proof-bad-shape = The shape falls or is negative at x = { $x }, z = { $z }, beyond the table. So it does not make a game for every size.
proof-no-values = It found no counterexample. To be proved, a claim about G should give G a formula, for its bars and for every bar that can be cut from them: try `G = …`, for all bars or where `x = 0`. With a pass, the shape must also be in z alone.
proof-too-large = The automata outgrew its limits, which are { $steps } steps and 256 MB. That says nothing for or against the claim. Large divisors and factors cost the most.
proof-no-automaton = It found no automaton for the losing bars. To read just the first { $lengths } binary digits, one would need at least { $states } states.
proof-growing = Such growth suggests that there is none, but **that is evidence, and no proof**.
proof-slowing = There may be one that this search is too short to find, so **this is no proof** either way.
proof-states = States, with ×
proof-save-table = Save the automaton
proof-save-mona = Save a MONA script
proof-diagram = The automaton of the losing bars. “Save the automaton” gives it as a table.
proof-diagram-key = Start at 0. Each arrow reads one digit of x, y and z. A bar that ends on a double ring loses. Digits with no arrow lead to ×, and that bar wins.
proof-no-diagram = The automaton of the losing bars is too large to draw. It starts in state 0, and reads one digit of x, y and z at a time. A bar that reaches × wins.
proof-walk-label = Try a bar of any size: x, y, z
proof-walk-state = state
proof-walk-again = Again
proof-walk-losing = It is losing (P).
proof-walk-winning = It is winning (N).
proof-walk-unread = Type three whole numbers, such as 5, 3, 6.
proof-walk-too-long = A number can have up to { $limit } digits.
proof-walk-no-bar = That is no bar of this shape: y is too great.
proof-walk-not-covered = The proof does not cover that. It must be a bar of this shape, and one that the claim is about.
