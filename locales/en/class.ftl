# The class kit.

class-lede = Two lessons of 45 minutes, made of ready links.
class-pool-lede = Pupils eat bags on their own phones and call out how many ended on milk. Pool them here.

## Pooling

class-pool = Pool the results
class-result = { $milk } of { $bags }
class-entry = A pupil’s milk endings, out of their bags
class-entry-note = Type 3/10 or 3 of 10, or paste a table from a spreadsheet. This device keeps the counts until you clear them, and never a name.
class-add = Add
class-added-one = Result { $number } is { $result }.
class-added = Added { $count } results.
class-added-some =
    { $rows ->
        [one] Added { $count }, and left out 1 row.
       *[other] Added { $count }, and left out { $rows } rows.
    }
class-pooled = The class’s estimate
class-exact = The exact chance
class-no-results = Each result makes the estimate sharper.
class-pooled-bags =
    { $bags ->
        [one] { $milk } of 1 bag ended on milk.
       *[other] { $milk } of { $bags } bags ended on milk.
    }
class-range = The chance is likely { $low } to { $high }.
class-show-exact = Reveal the chance
class-hide-exact = Hide the chance
class-simulate = Simulate a class
class-simulate-again = Another
class-simulated = Simulated, not your class: { $share }. Pupils: { $pupils }. Bags each: { $bags }.
class-which-bag = The bag has { $milk } milk and { $dark } dark, under the { $rule } rule.
class-roll = Pick a result to correct or remove it
class-correct = Result { $number }
class-not-corrected = Result { $number } was not changed to “{ $text }”. Pick it again to mend that.
class-remove = Remove
class-clear = Clear all
class-left-behind =
    { $count ->
        [one] 1 result stays with the bag of { $milk } milk and { $dark } dark, under the { $rule } rule.
       *[other] { $count } results stay with the bag of { $milk } milk and { $dark } dark, under the { $rule } rule.
    }
class-move = Move to this bag
class-stored = Kept on this device
class-stored-more = Earlier classes
class-stored-pool = **{ $result }**, for { $milk } milk and { $dark } dark, under the { $rule } rule. Pupils: { $pupils }.
class-stored-open = Open these results
class-stored-erase = Erase
class-dots-title = Each pupil’s result
class-dots-hint = Tap a dot to correct or remove it.
class-dots-across = Bags that ended on milk (%)
class-dots-up = Pupils
class-dots-pupil = a pupil
class-dots-pooled = pooled
class-dots-range = 95% range
class-dots-exact = exact
class-dots-simulated = simulated
class-dots-empty = No pupil’s result is in yet.
class-dots-summary =
    { $count ->
        [one] One result so far: { $least }.
       *[other] { $count } results, from { $least } to { $most }.
    }
class-dots-spot =
    { $class ->
        [simulated] Simulated pupil { $number }: { $result }, or { $share }
       *[real] Result { $number }: { $result }, or { $share }
    }

## The preview of a pasted table

import-name = Check the table
import-gives = Result
import-row = Row { $number }:
import-column = Column { $number }
import-role-none = Omit
import-role-milk = Milk
import-role-dark = Dark
import-role-result = Result
import-role-pupils = Pupils with it
import-bags-each = Bags that each pupil ate
import-needs-columns = Above each column, choose what it holds: milk endings, dark endings, bags, or results such as 3/10.
import-needs-bags = Type how many bags each pupil ate, or choose a second column.
import-nothing = Every row is left out.
import-rows = Rows taken: { $taken } of { $rows }.
import-pool = The pool will be { $milk } of { $bags }, or { $share }.
import-confirm = Add these results
import-cancel = Cancel
import-title = above the headings
import-heading = headings
import-other-heading = under other headings
import-total = a total or average?
import-blank = has a blank
import-unnamed = its first cell is blank
import-unusual = unlike the others
import-same-name = same name as a later row
import-added-already = added already?
import-not-a-count = not a count
import-not-a-result = not a result
import-date = looks like a date
import-more-than-bags = more endings than bags
import-bags-out-of-range = needs 1 to { $limit } bags
import-does-not-add-up = milk + dark ≠ bags
import-no-room = past { $limit } pupils
import-switched-out = left out by you

## Handing out

class-bag = Hand out the bag
class-lesson = Hand out a lesson
class-print = Print a worksheet
class-print-bar = Six bars, at three levels: mark a winning cut, or say that there is none.
class-bar-sheet = The bar’s worksheet
class-print-bag = Guess, tally and compare. Each sheet is one page, with its key on a second.
class-bag-sheet = The bag’s worksheet

## The worksheets

sheet-print = Print
sheet-new = Other bars
sheet-level = Difficulty
sheet-level-name =
    { $level ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
sheet-name = Name
sheet-date = Date
sheet-stamp = { $level } · seed { $seed }
sheet-key = Answer key: { $title }
sheet-bar-task = Two players take turns to break a bar along a groove, and eat the piece without the black, bitter tile. Whoever is left with that tile loses. **It is your turn. Draw along a groove that wins, or tick the box.** x, y and z count the left, level and right grooves.
sheet-bar-scan = Scan to play
sheet-none = No cut wins
sheet-bar-key = Every winning groove is bold, and any one of them is right. A cut such as x3 leaves three grooves in its direction.
sheet-cut = { $cut } leaves { $bar }
sheet-no-cut = No cut wins.
sheet-bag-task =
    { $rule ->
        [restart] A bag holds **{ $milk } milk and { $dark } dark** chocolates. Draw one without looking, and eat it. Go on eating while they match. When one does not match, put it back and start afresh: eat the next, whatever it is. Will the last one be milk?
       *[match] A bag holds **{ $milk } milk and { $dark } dark** chocolates. Draw one without looking, and eat it. Go on eating while they match. When one does not match, put it back: that is now the kind to match. Will the last one be milk?
    }
sheet-bag-scan = Scan for your bag
sheet-guess = 1\. Guess
sheet-guess-task = The chance that the last one is milk (%)
sheet-guess-why = Why do you think so?
sheet-tally = 2\. Tally
sheet-tally-task = Eat { $bags } bags, and tick the kind that each one ends on.
sheet-total = Total
sheet-compare = 3\. Compare
sheet-milk-endings = Milk endings
sheet-bags = Bags
sheet-share = Share (%)
sheet-me = Me
sheet-class = The class
sheet-exact-task = The exact chance (%)
sheet-compare-why = Which would you expect to be nearer to it, your share or the class’s? Why?
sheet-guess-uneven = Many pupils give milk’s share of the bag. But a common kind is eaten in long streaks and a rare one in short ones, so a mixed bag evens out as it empties.
sheet-guess-even = There are as many of each kind, and the rule treats both alike, so neither is favoured.
sheet-bag-key-one-kind = This bag holds only one kind, so luck plays no part. The chance that it ends on milk is **{ $chance }**, and every pupil gets { $endings } of { $bags }. For an experiment, put in some of each kind.
sheet-bag-key =
    __The exact chance__ that { $milk } milk and { $dark } dark end on milk is **{ $chance }**.

    __Guess.__ { $guess }

    __Tally.__ Of { $bags } bags, { $mean } end on milk on average. At least nine pupils in ten get **from { $least } to { $most }**.

    __Compare.__ The class’s share is usually nearer. Luck’s spread shrinks with the square root of the number of bags, so 25 pupils together are five times as precise as one.

## The lesson plans

plan-minutes = { $count } min
plan-start = Start
plan-previous = Previous part: { $name }
plan-next = Next part: { $name }
plan-end = End the lesson plan
plan-bar = Lesson plan: winning strategies and binary
plan-bar-play = **The class plays a perfect computer** on the projector, and loses. Was that bad luck?
plan-bar-play-name = Play together
plan-bar-copy = **Pupils find the copying strategy.** Ask what a position is like when its player is bound to lose.
plan-bar-copy-name = Copying
plan-bar-binary = **Counts split into 4, 2 and 1**, and the blocks pair off. Pupils find why that always works.
plan-bar-binary-name = Blocks and binary
plan-bar-sheet = **The worksheet**, without phones. Pairs check each other’s cuts in binary.
plan-bar-sheet-name = The worksheet
plan-bar-finale = **Everyone beats the perfect player**, on a fresh bar.
plan-bar-finale-name = Beat the computer
plan-bag = Lesson plan: experimental and theoretical probability
plan-bag-show = **Eat one bag together** on the projector, and collect guesses.
plan-bag-show-name = One bag together
plan-bag-eat = **Each pupil guesses, and eats ten bags.** The link stops before the answer.
plan-bag-eat-name = Ten bags each
plan-bag-pool = **Pool the results.** Why do they differ? Set a simulated class beside yours, and then reveal the chance.
plan-bag-pool-name = Pool the results
plan-bag-tree = **Pupils work out a tiny bag** with a tree, and meet the exact answer.
plan-bag-tree-name = The exact answer
plan-bag-million = **A million bags** close in on that answer. How many would the class have to eat?
plan-bag-million-name = A million bags
