# The race's lesson. $player is 0 for the reader and 1 for the computer.

learn-race-faster-title = Can you win?
learn-race-faster = Your chopsticks grab peas by themselves: tap a bowl to aim them. When the centre is empty, whoever has more peas wins. The computer is faster, but it never steals.
learn-race-one-grab = Make just one grab
learn-race-result =
    { $winner ->
        [a] **You win, { $yours } to { $its }!**
        [b] **You lose, { $yours } to { $its }.**
       *[tie] **A tie, { $yours } to { $its }.**
    }
learn-race-record = You went for its bowl in { $steals } of your { $grabs } grabs.
learn-race-stole-enough = Why is stealing so strong?
learn-race-at-random = Stealing that often, at random moments, wins { $chance } of races.
learn-race-never = Never stealing wins only { $chance } of races.
learn-race-surer = Is there a surer way?
learn-race-try-again = Try again.
learn-race-steal-more = At the centre, speed wins. Try stealing more.
learn-race-takes =
    { $player ->
        [0] You take from the centre.
       *[1] The computer takes from the centre.
    }
learn-race-steals =
    { $player ->
        [0] You steal.
       *[1] The computer steals.
    }
learn-race-finds-nothing =
    { $player ->
        [0] You find nothing to steal.
       *[1] The computer finds nothing to steal.
    }

learn-race-gap-title = What a steal is worth
learn-race-gap = You are { $gap } peas behind. Now you steal one from the computer’s bowl. How far behind are you then?
learn-race-gap-one = That would be so for a pea from the centre. What happens to the computer’s bowl?
learn-race-gap-same = Both bowls change: one pea leaves its bowl, and lands in yours.
learn-race-gap-done = You gain one and it loses one, so **a steal moves the gap by two**. A pea from the centre moves it by only one.

learn-race-back-title = It steals back
learn-race-back = The computer has learnt your trick. It is just as fast as before, and the more you have stolen so far, the more it steals back. Can you still win?
learn-race-back-untested = You never stole, so it had nothing to steal back. Try stealing.
learn-race-back-centre = From the centre you took { $yours }, and it { $its }.
learn-race-back-even = The steals cancelled out.
learn-race-back-net =
    { $player ->
        [0] You stole { $count } more than you lost.
       *[1] It stole { $count } more than it lost.
    }
learn-race-back-speed = So the centre decided it.
learn-race-back-usually = When both steal alike, speed usually wins.
learn-race-speed-title = How fast is too fast?
learn-race-speed = Back to a computer that never steals. You steal with **every** grab. Here is what happens, with no luck, during { $yours } of your grabs. Speed it up: when do you stop winning?
learn-race-speed-label = Its grabs
learn-race-speed-up = Make it faster
learn-race-you-steal = You steal { $count }
learn-race-it-keeps = It takes { $speed }, and keeps { $count }
learn-race-speed-ahead = You still lead, **{ $yours } to { $its }**.
learn-race-speed-level = A tie, at exactly **twice your speed**. It takes { $speed }: { $yours } for you, and { $yours } for itself. Any faster, and even stealing every time is not enough.
learn-race-speed-behind = Now it leads, **{ $its } to { $yours }**, though you steal every time. At what speed is it a tie?

learn-race-fastest-title = Put it to the test
learn-race-fastest = Now a real race, with luck. This computer never steals, but it makes { $its } grabs for every 10 of yours. Aim at its bowl, and press Start. Is stealing enough?
learn-race-fastest-won = You were lucky! Even stealing every time wins only { $chance } of these races.
learn-race-fastest-lost = For every 10 steals, it takes { $its }. As you found, over twice as fast is too fast.

learn-race-map-title = A map of races
learn-race-map = Each mark is one race. A mark farther **right** means that you stole more often. A mark **higher** up means that the computer did. Where are the wins?
learn-race-draw-line = Draw the line
learn-race-line = With no luck, you win in the orange corner and lose in the stripes. The **tie line** parts them.
learn-race-show-fastest = Now the fastest
learn-race-no-line = Against the fastest computer, the map is all stripes: no amount of stealing is enough.
learn-race-upset-lucky = The ringed race was luck: to its { $its } grabs you got { $yours }, and usually get { $usual }.
learn-race-upset-unlucky = The ringed race was bad luck: to its { $its } grabs you got { $yours }, and usually get { $usual }.
learn-race-upsets = The ringed races went the other way, by luck.
learn-race-upset-timing = The ringed race went the other way, by pure luck.
learn-map = Races, by how often each player stole
learn-map-across = How often you stole (%)
learn-map-up = How often it stole (%)
learn-map-yours = Your races: computer { $ratio } times as fast
learn-map-examples = Example races: computer { $ratio } times as fast
learn-map-crowd = Races for { $peas } peas
learn-map-won = you won
learn-map-lost = you lost
learn-map-tied = tie
learn-map-line = tie line
learn-map-upset = decided by luck
learn-map-summary = { $title }. You won { $won }, lost { $lost } and tied { $tied }.
learn-map-spot = You stole { $p }, it stole { $q }: { $yours } to { $its }

learn-race-luck-title = Luck
learn-race-luck = Grabs come at random moments, so either player can have a lucky spell. How often does a race end on the wrong side of the tie line?
learn-race-run = Run { $count } races
learn-race-luck-few = With { $peas } peas, luck overturned **{ $upsets } of { $count }** races: the ringed ones. What if the races were longer?
learn-race-run-long = Try { $peas } peas
learn-race-luck-many = With { $peas } peas, it overturned **{ $upsets }**. In a long race the lucky spells cancel out, so the line is nearly always right.

learn-race-end = A steal counts double, so stealing beats speed, unless the other player steals back or is over twice as fast. On the full page, you set the speeds.
