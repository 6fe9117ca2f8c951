# The bar. $who is you, computer, one or two; the last two are people playing each other. sender is whoever played a game that came in a link.
# $bar is a position such as {5,7,6}, and $cut a groove such as x3.

bar-tab = Bar
bar-title = The bitter bar
bar-rule = Break off a piece. Whoever is left with the red tile loses.
bar-status-asking = Not sure which groove

## Around the board

bar-status-turn =
    { $who ->
        [you] Your turn
        [computer] Computer’s turn
        [one] Player 1’s turn
       *[two] Player 2’s turn
    }
bar-status-won =
    { $who ->
        [you] You win!
        [computer] Computer wins.
        [sender] The sender won.
        [one] Player 1 wins!
       *[two] Player 2 wins!
    }
bar-score-computer = You { $you } – { $other } Computer
bar-score-people = Player 1: { $you } – Player 2: { $other }
bar-score-received = A game from a link
bar-score-retried = Practice: not scored
bar-score-mixed = Two opponents: not scored
bar-pick-groove = Pick a groove to break the bar.
bar-bitter-tile = That is the **bitter tile**. Leave it for your opponent.
bar-cut-leaves = **{ $cut }** leaves { $bar }.
bar-would-win =
    { $who ->
        [you] { $cuts ->
                [0] You would win at once.
                [one] You would win after 1 more cut.
               *[other] You would win after { $cuts } more cuts.
            }
        [computer] { $cuts ->
                [0] The computer would win at once.
                [one] The computer would win after 1 more cut.
               *[other] The computer would win after { $cuts } more cuts.
            }
        [one] { $cuts ->
                [0] Player 1 would win at once.
                [one] Player 1 would win after 1 more cut.
               *[other] Player 1 would win after { $cuts } more cuts.
            }
       *[two] { $cuts ->
                [0] Player 2 would win at once.
                [one] Player 2 would win after 1 more cut.
               *[other] Player 2 would win after { $cuts } more cuts.
            }
    }
bar-last-cut =
    { $who ->
        [you] You cut **{ $cut }**.
        [computer] The computer cut **{ $cut }**.
        [sender] The sender cut **{ $cut }**.
        [one] Player 1 cut **{ $cut }**.
       *[two] Player 2 cut **{ $cut }**.
    }
bar-computer-starts = The computer starts.
bar-computer-points = The computer is cutting **{ $cut }**…
bar-waits-for-guess = The computer waits for your guess.
bar-looking-back = Redo shows the computer’s reply.

## The ending

bar-eats-tile =
    { $who ->
        [you] You have to eat the bitter tile.
        [computer] The computer has to eat the bitter tile.
        [sender] The sender has to eat the bitter tile.
        [one] Player 1 has to eat the bitter tile.
       *[two] Player 2 has to eat the bitter tile.
    }
bar-feat = You have beaten the perfect player!
bar-no-crown = The crown is for a win with no hints.
bar-badge = Your crown: you have beaten the perfect player.
bar-dare = Can you win this chocolate bar?
bar-play-again = Play again
bar-play-this = Play this bar
bar-show-where = Show the mistake
bar-learn = Learn how to win
bar-review = Review the game

## Controls

bar-new-game = New game
bar-undo = Undo
bar-redo = Redo
bar-hints = Hints
bar-hint = Hint
bar-show-cut = Show me
bar-hide-hint = Hide
bar-all-hints = Show every hint, on every turn
bar-opponent = Opponent
bar-easy = Easy
bar-fair = Fair
bar-perfect = Perfect
bar-person = A friend
bar-setup = Set up a bar
bar-setup-note = x, y and z count the grooves of each direction. The family k limits the height: y is at most (x + z) ÷ k, so raising k may lower y.
bar-start = Starting bar
bar-cuts-so-far = Cuts so far
bar-challenge = Challenge
bar-first = Who starts
bar-first-you = You
bar-first-other = Your opponent
bar-restart = Restart this bar
bar-save = Save the bar as SVG

## For a screen reader

bar-said-cut =
    { $who ->
        [you] You cut { $cut }, leaving { $bar }.
        [computer] The computer cut { $cut }, leaving { $bar }.
        [sender] The sender cut { $cut }, leaving { $bar }.
        [one] Player 1 cut { $cut }, leaving { $bar }.
       *[two] Player 2 cut { $cut }, leaving { $bar }.
    }
bar-said-asking = Cut { $cut }? Confirm below the bar.
bar-said-undone = Undone. The bar is { $bar }.
bar-said-redone = Redone. The bar is { $bar }.
bar-said-jumped =
    { $cuts ->
        [0] At the start, the bar is { $bar }.
        [one] After 1 cut, the bar is { $bar }.
       *[other] After { $cuts } cuts, the bar is { $bar }.
    }
bar-said-retry = Try again. The bar is { $bar }.
bar-said-began = A new game. The bar is { $bar }.

## The guess

bar-question = Someone is about to cut this bar. If both sides play their best, who wins?
bar-guess-mover = The player to move
bar-guess-other = The other player
bar-your-guess =
    { $winner ->
        [mover] Your guess: **the player to move**.
       *[other] Your guess: **the other player**.
    }
bar-answer =
    { $winner ->
        [mover] { $which ->
                [this] With best play from the start, **the player to move** wins.
               *[earlier] With best play on the bar that you were asked about, **the player to move** wins.
            }
       *[other] { $which ->
                [this] With best play from the start, **the other player** wins.
               *[earlier] With best play on the bar that you were asked about, **the other player** wins.
            }
    }

## Hints

bar-winning-cuts = Winning cuts
bar-blocks-now = Now
bar-blocks-after = After { $cut }
bar-blocks-after-red = After the red cut
bar-blocks-after-green = After a green one
bar-blocks-shifted = Count the grooves of each direction, but not the two beside the red tile. Split each count into blocks of 1, 2, 4 and so on. A block with no partner of its size **glows**.
bar-blocks-plain = Count the grooves of each direction, and split each count into blocks of 1, 2, 4 and so on. A block with no partner of its size **glows**.
bar-blocks-mistake = These are the grooves of each direction, counted in blocks. To win, leave **every block with a partner**, so that none glows.
bar-blocks-corner = That cut left the bitter tile **in a corner**, where one more cut takes all the rest. Leave the two grooves beside it for your opponent.
bar-hint-direction =
    { $axis ->
        [x] One of the **glowing** grooves on the left wins.
        [y] One of the **glowing** grooves straight across wins.
       *[z] One of the **glowing** grooves on the right wins.
    }
bar-hint-cut = The **green** groove wins.
bar-hint-no-win = No cut wins from here. Hope for a slip.
bar-hint-winning = Cut so that **no block glows**.
bar-hint-losing = **Every block has a partner**, so no cut wins. Hope for a slip.
bar-hint-over = Only the bitter tile is left.
bar-hint-edge = The bitter tile is in a corner, so one cut beside it ends the game.
bar-hint-no-formula = Nobody knows a formula for k = { $k }, so these hints come from trying every game.
bar-hint-corner = { $cut } puts the bitter tile in a corner, where one more cut frees it.
bar-hint-y-falls = With { $cut }, y falls too: the narrower bar has room for only { $sum }.
bar-outcome = Player to move
bar-mover-wins = wins (N)
bar-mover-loses = loses (P)
bar-remoteness = Remoteness
bar-grundy = Grundy value
bar-terms = *Remoteness* counts the cuts left if the winner hurries and the loser delays. The *Grundy value* is the least number that no bar one cut away has. It is 0 just for losing bars.

## Moves and the review

bar-moves = Moves and analysis
bar-list-start = Start
bar-list-cut =
    { $who ->
        [you] { $number }. You { $cut }
        [computer] { $number }. Computer { $cut }
        [sender] { $number }. The sender { $cut }
        [one] { $number }. Player 1 { $cut }
       *[two] { $number }. Player 2 { $cut }
    }
bar-list-ahead =
    { $who ->
        [you] You ahead
        [computer] Computer ahead
        [sender] The sender ahead
        [one] Player 1 ahead
       *[two] Player 2 ahead
    }
bar-list-mistake = Mistake
bar-path-link = See this game’s path through the gasket
bar-never-winning =
    { $who ->
        [you] You never had a win, so no cut was to blame.
        [computer] The computer never had a win, so no cut was to blame.
        [sender] The sender never had a win, so no cut was to blame.
        [one] Player 1 never had a win, so no cut was to blame.
       *[two] Player 2 never had a win, so no cut was to blame.
    }
bar-threw-away =
    { $who ->
        [you] You threw the win away with your { $cut }.
        [computer] The computer threw the win away with its { $cut }.
        [sender] The sender threw the win away with their { $cut }.
        [one] Player 1 threw the win away with their { $cut }.
       *[two] Player 2 threw the win away with their { $cut }.
    }
# Of one player's own cuts.
bar-nth-cut =
    { $number ->
        [1] first cut
        [2] second cut
        [3] third cut
        [4] fourth cut
        [5] fifth cut
        [6] sixth cut
        [7] seventh cut
        [8] eighth cut
       *[other] cut number { $number }
    }
bar-mistake-marked = The **green** groove would have won.
bar-would-have-won = On the bar { $bar }, the cut was { $cut }. Cutting **{ $cuts }** would have won.
bar-retry = Try again from here

## The explanation

bar-why = How to win
bar-why-losing-bars = A few bars lose for whoever must cut them. Look at these: whatever you break off, your opponent has an answer.
bar-why-strategy = No cut leads from one losing bar to another, and every other bar has a cut that leaves a losing one. So **hand your opponent a losing bar**, and do it again after each reply. The last that you hand over is the bitter tile. Books call losing bars *P-positions*, since the previous player wins, and the rest *N-positions*, since the next player does.
bar-why-spotting = Spotting a losing bar
bar-why-shifted =
    Count the grooves: x on the left, y level, and z on the right. The last groove on each side is not safe to cut, since it lets your opponent finish. That leaves x−1, y and z−1. (If a side has no groove at all, one cut wins.)

    Split each of them into blocks of 1, 2, 4, 8 and so on, at most one of each: 5 is 4 + 1. The bar loses when **every block has a partner** of its own size.
bar-why-plain =
    Count the grooves: x on the left, y level, and z on the right. Split each number into blocks of 1, 2, 4, 8 and so on, at most one of each: 5 is 4 + 1. For k = { $k }, the bar loses when **every block has a partner** of its own size.

    That is the rule of Nim. Take care in finding the cut, though: narrowing the bar can lower y as well.
bar-why-even = For k = { $k }, as for every even k, we know of no rule. This page finds the losing bars by trying every game.
bar-why-example-lost = In { $bar } no block is left over, so whoever cuts it first loses.
bar-why-example-won = In { $bar } a block is left over, so whoever cuts it first can win.
bar-why-xor = The blocks are a number’s binary digits, and adding up the unpaired ones is called *XOR*, written ⊕. So a bar loses when
bar-why-proof = See this rule proved, for bars of every size

## The blocks, which the lessons use too

learn-direction =
    { $axis ->
        [x] left
        [y] level
       *[z] right
    }
learn-tray-row = { $direction }: { $count }
learn-tray-row-split = { $direction }: { $count }, made of { $blocks }
learn-tray-leftovers = Leftovers: { $blocks }.
learn-tray-no-leftovers = No leftovers.
