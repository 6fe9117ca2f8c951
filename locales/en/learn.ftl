# What all lessons share. Write for someone of fourteen, and use no word or sign before a step has shown it.
# A prompt has forty words at most, and so has a reply. $lesson is bar, gasket, bag or race.

learn-lede = Four short lessons, one step at a time. You need to know nothing to begin.

## The contents page

learn-all-done = Tap to take it again.
learn-minutes = About { $count } min
learn-minutes-left = About { $count } min left
learn-start = Start
learn-continue = Continue
learn-done = Done ✓
learn-start-over = From the start

## Around a step

learn-step = { $number } of { $count }
learn-back = Step before
learn-next = Next
learn-skip = Skip
learn-show = Show me
learn-again = Try again
learn-new-luck = Again, with new luck
learn-right = **Yes!**
learn-wrong = **Not yet.**
learn-choice-right = { $answer } ✓
learn-choice-wrong = { $answer } ✗
learn-stop = Stop here
learn-go-to = Go to step
learn-contents = All lessons
learn-leave-chapter = Leave this chapter
learn-guess-title = Guess first
learn-end-title = The end
learn-open-page = Open the full page
learn-next-lesson = Next lesson: { $title }
learn-bonus = Bonus: three challenges with a twist

## A bar's counts. $axis is x, y or z.

learn-count =
    { $axis ->
        [x] **x** counts the slanting grooves left of the red tile: { $count }.
        [y] **y** counts the level grooves: { $count }.
       *[z] **z** counts the slanting grooves right of the red tile: { $count }.
    }
learn-counts-done = With x, y and z, you know the whole bar.
learn-said-bar =
    { $who ->
        [you] You leave { $x } left, { $y } level and { $z } right.
        [computer] The computer leaves { $x } left, { $y } level and { $z } right.
        [first] The first player cuts, and leaves { $x } left, { $y } level and { $z } right.
        [second] The second player cuts, and leaves { $x } left, { $y } level and { $z } right.
       *[nobody] The bar has { $x } left, { $y } level and { $z } right.
    }

## Handing a lesson out

learn-for-teachers = Teaching this? QR codes, pooled results, worksheets and lesson plans:
learn-hand-out-lesson = Lesson
learn-hand-out-until = Last step
learn-hand-out-whole = The whole lesson. Stop it sooner, and nobody runs ahead to the answer.
learn-hand-out-part = It stops after “{ $title }”.
