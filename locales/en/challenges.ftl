challenges-solved = { $count } of { $last } solved
challenge-heading = **Challenge { $number } of { $last }: { $title }**
challenge-task = Find the winning cut.
challenge-answer = The cut that wins is **{ $cuts }**.
challenge-solved = **Solved: that cut wins.**
challenge-missed = **Not that one.**
challenge-refuted = It leaves { $bar }, where your opponent wins with { $replies }.
challenge-refuted-at-once = It lets your opponent take all the rest with one cut.
challenge-refuted-by-copying = It lets your opponent leave two equal sides, and copy you.
challenge-refuted-by-groove =
    { $axis ->
        [x] It leaves your opponent a winning cut, on the left.
        [y] It leaves your opponent a winning cut, along a level groove.
       *[z] It leaves your opponent a winning cut, on the right.
    }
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
        [8] Blocks in pairs
        [9] The big bar
        [10] Bonus: a new family
        [11] Bonus: the roof comes down
       *[12] Bonus: see what is left
    }
# A nudge, shown with the problem.
challenge-prompt =
    { $number ->
        [1] Leave nothing but the bitter tile.
        [2] Find a bar on which you can answer every cut.
        [3] You know one kind of losing bar. Can you hand one over?
        [4] The bitter tile is in a corner.
        [5] Cutting the last groove on the left loses at once, so that side is spent. What is left to balance?
        [6] Count the safe grooves of each direction: all but the two beside the bitter tile.
        [7] The safe grooves number 1, 2 and 5. Making two of them equal lets the other player clear the third.
        [8] Split each count of safe grooves into blocks of 1, 2, 4 and 8. Leave every block a partner of its size.
        [9] Find the largest block with no partner. Only a count that has one of that size is worth cutting.
        [10] In this family the last groove on a side is safe too. Count every groove, and pair off the blocks.
        [11] The blocks suggest the last groove on the right. See what that does to the level groove.
       *[12] Most cuts on the right take level grooves with them. Which one leaves every block a partner?
    }
# The idea, shown once it is solved.
challenge-lesson =
    { $number ->
        [1] A cut may take as much as you like, so long as it follows one groove.
        [2] Make the two sides equal, then copy each cut on the other side. Such a bar loses for whoever must cut it.
        [3] Taking the top off leaves two equal sides. Winning is reaching a losing bar that you already know.
        [4] With the bitter tile in a corner, one cut beside it takes all the rest. So never cut the last groove on a side, unless that ends the game.
        [5] The two grooves beside the bitter tile are unsafe, so they do not count. The left has no safe groove, so the level ones must match those on the right.
        [6] When one direction has no safe groove, make the other two equal, whichever they are.
        [7] 1, 2, 3 loses: after any cut from it, you can leave two alike and the third zero. As blocks it is 1, 2 and 2 + 1, so each block has a partner.
        [8] That is the whole rule: a bar loses when every block has a partner.
        [9] The count that you cut must keep just the blocks that the other two leave over. Here 4 + 1 and 4 + 2 leave 2 + 1, so the left keeps 3 safe grooves.
        [10] In this family no groove is left out of the count. A bar still loses when every block has a partner.
        [11] A narrower bar can lose level grooves. The last groove on the right lets your opponent finish, but the one before it leaves two equal sides.
       *[12] See how many level grooves will stay before you pair the blocks. Here the counts become 4, 3 and 7, which pair off.
    }
