# What every page shares. A message may use Markdown, and LaTeX between dollar signs, if the code asks for it with prose!.

app-name = Bittersweet
app-tagline = Three food puzzles to play and solve
menu = Menu: more pages, language, theme and sharing
menu-about =
    { $page ->
        [lab] Invent a bar, and test your own rule for it.
       *[class] Lesson plans, worksheets and pooled results.
    }
window-title = { $page } · Bittersweet
nav-name = Puzzles
footer-offline = Everything is computed on your device. After one visit, it works offline.
footer-licences = Licences of the code and the typefaces
lede-lesson = Learn how
scheme = Theme
scheme-automatic = Automatic
scheme-light = Light
scheme-dark = Dark
sound = Sound

## Joining whole sentences, lists and numbers

two-sentences = { $first } { $second }
list-comma = { $most }, { $last }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
percent-under = under { $limit }
percent-over = over { $limit }
# $amount is the number as it is shown, and $count only chooses the plural.
duration =
    { $unit ->
        [years] { $amount } years
        [days] { $amount } days
        [hours] { $amount } hours
        [minutes] { $amount } minutes
       *[seconds]
            { $count ->
                [one] { $amount } second
               *[other] { $amount } seconds
            }
    }

## Words on many buttons

start = Start
pause = Pause
cancel = Cancel
dismiss = Dismiss
no-value = none
working = Working it out…
show-answer = Show the answer
your-guess = Your guess: **{ $guess }**.
guess-right = Right!
guess-wrong = Not so.

## Sharing

copy-link = Copy link
copied-link = Link copied.
challenge-friend = Challenge a friend
copied-challenge = Copied. Paste it to a friend.
copied-without-refused = Copied, but without the text that was refused. The link has the last value that was accepted.
copy-for-class = Copy for a class
copy-for-class-note = Each pupil guesses first, and gets their own luck.
copy-iframe = Copy an iframe
copied-iframe = Copied the HTML of an iframe.
copy-refused = The browser would not copy it. Copy it from here:
copy-not-shared = It was not shared. You can copy it from here:
copy-by-hand = Text to copy
share-fold = Seed, answers and embedding
seed = Seed
seed-note = The same seed gives the same luck, on any machine. Leave it blank for a fresh one.
luck-fixed = A seed fixes this page’s luck.
luck-free = Free it
luck-freed = The luck is your own now.
bring-back-what =
    { $what ->
        [race] Bring back the race
        [tally] Bring back the tally
        [simulation] Bring back the simulation
        [game] Bring back the game
        [guess] Bring back your guess
        [formulas] Bring back your formulas
        [step] Bring back your last go
        [results] Bring back the results
       *[worksheet] Bring back the last sheet
    }
brought-back = It is back.
unread-damaged = Some saved work is damaged, and could not be opened. It has been set aside, not erased.
unread-later = Some work was saved by a newer version of the app, and cannot be opened here. It is left as it is. Reload to get that version.
answers = Show answers without asking for a guess
embed-open = Open in Bittersweet
embed-back = ← { $page }
present = Set for a projector
present-leave = Leave projector view
class-link = Class kit
qr-show = Show QR code
qr-name = A QR code of the link
qr-title = Scan to open
qr-close = Close
qr-as-it-is = As it is now
qr-own-luck = As it is, with own luck
qr-same-luck = As it is, with the same luck for all
qr-guess-first = Guess first, with own luck
qr-up-to-here = From the start, stopping at step { $number }
qr-this-device = Pupils’ phones cannot open this: { $host } means this computer alone. Put the site on a web server, and make the code there.
qr-this-network = Only phones on the same network can open this, since { $host } is a private address.
qr-refused = Something typed on the page was refused, and is not in this code. Close it to see what.
qr-dense = This link has { $count } characters, so its code may be too fine to scan from a desk. Send the link itself, or a shorter one.
qr-too-long = This link has { $count } characters, which is too long for a QR code. Send the link itself.

## Workers

worker-not-allowed = The background worker is not allowed in this browser.
worker-not-loaded = The background worker could not be loaded.
worker-crashed = The background worker stopped with an error.

## Charts

chart-role = chart
chart-hint = Tap or point to read a value.
named-value = { $name }: { $value }
chart-keys = The arrow keys read values, and Enter picks one.
chart-keys-camera = Arrows turn it, + and − zoom. Shift and arrows read dots, and Enter picks one.
chart-data = Data and downloads
save-png = Save PNG
save-svg = Save SVG
save-csv = Save CSV
save-spreadsheet = Save CSV with decimal commas
save-scrambled = Nothing was saved: this browser scrambles pictures that a page makes, to prevent tracking. Allow this site to read its canvas, or save the CSV.
writing-file = Writing the file
table-rows = { $name }: rows { $from } to { $to } of { $count }
table-earlier = Earlier rows
table-later = Later rows

## The board

board-name = The bar { $bar }
board-name-in-words = A chocolate bar. Grooves left of its red tile: { $x }. Level grooves: { $y }. Grooves to the right: { $z }.
board-counts = The bar { $bar }, with k = { $k }. x counts the grooves left of the bitter tile, y the level ones, and z those on the right.
board-counts-in-words = Grooves: x = { $x } on the left, y = { $y } level, and z = { $z } on the right.
board-picture = The bar { $bar }, with k = { $k }
board-handle = { $cut }, leaves { $leaves }
board-winning-handle = { $cut }, leaves { $leaves }, a winning cut
board-handle-in-words =
    { $axis ->
        [x] Left groove { $number } from the red tile. It leaves { $x } left, { $y } level and { $z } right.
        [y] Level groove { $number } from the bottom. It leaves { $x } left, { $y } level and { $z } right.
       *[z] Right groove { $number } from the red tile. It leaves { $x } left, { $y } level and { $z } right.
    }
board-handle-greyed = Grey. { $name }
board-handle-ticked = Tried. { $name }
board-keys = ↑ and ↓ choose a direction, ← and → choose a groove, and Enter cuts.
board-confirm = Cut { $cut }?
board-confirm-in-words = Cut here?
board-nudge-left = Groove to the left or below
board-nudge-right = Groove to the right or above
board-nudge-turn = Turn to another direction

## The names of pages whose other words come with their code

gasket-tab = Gasket
gasket-title = The gasket
bag-tab = Bag
bag-title = The bag of chocolates
race-tab = Race
race-title = The chopstick race
learn-tab = Learn
learn-title = Lessons
learn-lesson-title =
    { $lesson ->
        [bar] How to win the bar
        [gasket] The hidden shape
        [bag] The last chocolate
       *[race] Beat a faster player
    }
learn-lesson-question =
    { $lesson ->
        [bar] Can you beat a player who never slips?
        [gasket] What shape do the losing bars make?
        [bag] Mostly dark: will the last one be milk?
       *[race] The computer is faster. Can you win?
    }
class-title = The class kit
class-open = Open
lab-title = The lab
