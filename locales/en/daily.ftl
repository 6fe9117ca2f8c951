daily = Today’s bar
daily-date = The bar of the day
daily-invitation = One try
daily-go-on = Finish your game
daily-tomorrow = A new one tomorrow
daily-streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-first-try = { $date } · first try
daily-practice = { $date } · practice
daily-rule = Everyone has this bar today, and it can be won. **One try counts**, with no Undo.
daily-squares = Cuts that kept the win: { $kept } of { $count }.
daily-dare = Bittersweet, { $date }. Can you beat the perfect player?
