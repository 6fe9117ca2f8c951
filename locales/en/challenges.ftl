challenges-solved = { $count } of { $last } solved
challenge-heading = **Challenge { $number } of { $last }: { $title }**
challenge-task = Find the winning cut.
challenge-answer = The cut that wins is **{ $cuts }**.
challenge-solved = **Solved: { $cut } wins.**
challenge-missed = **Not { $cut }.**
challenge-refuted = **Not { $cut }.** It leaves { $bar }, where your opponent wins with { $replies }.
challenge-again = Try again
challenge-next = Next challenge
challenge-done = Play a fresh bar
challenge-title =
    { $number ->
        [1] One bite
        [2] Two sides
        [3] Upper storeys
        [4] At the edge
        [5] One step from the edge
        [6] Any two alike
        [7] One, two, three
        [8] Even columns
        [9] The big bar
        [10] Bonus: a new family
        [11] Bonus: the roof comes down
       *[12] Bonus: aim for where y lands
    }
# A nudge, shown with the problem.
challenge-prompt =
    { $number ->
        [1] Leave nothing but the bitter tile.
        [2] Find a bar on which you can answer every cut.
        [3] You know one kind of losing bar. Can you hand one over?
        [4] The bitter tile is in a corner.
        [5] Cutting x0 loses at once, so x is as good as spent. What is left to balance?
        [6] Count the safe grooves: x−1, y and z−1.
        [7] The safe grooves number 1, 2 and 5. Making two of them equal lets the other player clear the third.
        [8] Write x−1, y and z−1 in binary, and give each column an even number of ones.
        [9] Find the highest odd column. Only a number with a one there can be cut.
        [10] Now k = 3, and the last groove on a side is safe. Try the columns of x, y and z themselves.
        [11] The columns suggest z0. See what that does to y.
       *[12] Most cuts of z lower y here. Which one lands on even columns?
    }
# The idea, shown once it is solved.
challenge-lesson =
    { $number ->
        [1] A cut may take as much as you like, so long as it follows one groove.
        [2] Make the two sides equal, then copy each cut on the other side. { "{x,0,x}" } loses for the player to move.
        [3] Taking the top off leaves two equal sides. Winning is reaching a losing bar that you already know.
        [4] With x = 0, the cut z0 takes every horizontal groove with it. So never be the one to make x or z zero, unless that ends the game.
        [5] The last groove on each side is unsafe to cut, so what counts is x−1 and z−1. Here x−1 = 0, and y must equal z−1.
        [6] When one of x−1, y and z−1 is zero, make the other two equal, whichever they are.
        [7] 1, 2, 3 loses: after any cut from it, you can leave two alike and the third zero. In binary it is 01, 10, 11: each column has an even number of ones.
        [8] That is the whole formula: a bar loses when (x−1) ⊕ y ⊕ (z−1) = 0.
        [9] The number that you cut must become the XOR of the other two. Here 5 ⊕ 6 = 3, so x−1 becomes 3, and x becomes 4.
        [10] For k = 3 nothing is subtracted: a bar loses when x ⊕ y ⊕ z = 0.
        [11] Narrowing the bar can lower y. z0 leaves { "{1,0,0}" }, and your opponent finishes; z1 leaves { "{1,0,1}" }, which they lose.
       *[12] y can be at most ⌊(x+z)/3⌋, so see where it lands before you check the columns. Here { "{4,3,7}" } does it: 4 ⊕ 3 ⊕ 7 = 0.
    }
