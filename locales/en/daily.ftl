# Today's bars. $date is such as "Tue, Mar 2".

daily = Today’s bars
daily-of-date = The bars of { $date }
daily-date = Date
daily-other-day = Another day’s bars
daily-invitation = Win any of three
daily-go-on = Finish yesterday’s
daily-tomorrow = New ones tomorrow
daily-streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-rounds = The day’s three bars
daily-round = Bar { $number }
daily-leave = ← Your game
daily-next = Next bar
daily-again = Practise it again
daily-tries =
    { $tries ->
        [0] No tries left
        [one] 1 try left
       *[other] { $tries } tries left
    }
daily-rule = A losing cut costs a try.
daily-on-course = Good cut. You can still win.
daily-status-refuted = That cut loses
daily-status-practice = Practice cut
daily-refuted-at-once = The computer takes **all the rest**, and leaves you the red tile.
daily-refuted-by-copying = The computer leaves **two equal sides**, and would copy every cut of yours.
daily-refuted = The computer leaves this bar, where it has **an answer to every cut**.
daily-taken-back = Taken back. The grey cut loses, so **find another**.
daily-last-try = This is your last try.
daily-lost = This bar is lost. **Green** was the winning cut: play on for practice.
daily-late = You began this bar yesterday, so it still counts.
daily-past = This day is over, so its bars are practice.
daily-future = This day has not begun where you are, so its bars are practice.
daily-from-link = These cuts came in a link, so this is practice.
daily-practice = This is practice. Your first result stands.
daily-row =
    { $outcome ->
        [won] Bar { $number }: won. Tries left: { $tries }.
        [lost] Bar { $number }: lost.
       *[open] Bar { $number }: to play. Tries left: { $tries }.
    }
daily-dare = Bittersweet, { $date }. Can you beat the perfect player?
