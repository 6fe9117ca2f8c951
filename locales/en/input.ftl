# Why a typed value or a link was not taken.
# $key is a link's key, or a box's label in quotes.

## What a key accepts

accepts-whole = { $key } accepts a whole number from { $least } to { $most }.
accepts-rate = { $key } accepts a number from { $least } to { $most }, such as 0.5, 1/3 or 50%.
accepts-percentage = A guess is a chance from 0% to 100%, such as 25% or 1/4.
accepts-position = { $key } accepts a position x,y,z, such as 5,7,6.
accepts-cuts = { $key } accepts a list of legal cuts, such as x3,y1.
accepts-words = { $key } accepts { $words }.
accepts-results = A result is milk endings over bags, such as 3/10.
accepts-grabs = { $key } accepts the choices of a race, as the page writes them.
accepts-date = { $key } accepts a date with its year first, such as 2027-03-01, or today.
accepts-low-bars = { $key } accepts only bars with y ≤ ⌊(x+z)/k⌋.
accepts-narrow-bars = { $key } accepts only bars in which x and z are at most { $limit }.
quoted-label = “{ $label }”

## What was wrong

error-empty = It was left empty.
error-unreadable = “{ $text }” cannot be read as one.
error-out-of-range = “{ $text }” is out of range.
error-too-long = “{ $text }” has more than { $limit } characters.
error-exponent = “{ $text }” has an exponent beyond ±{ $limit }.
error-ambiguous-point = “{ $text }” is ambiguous: the point could mark thousands or decimals.
error-ambiguous-comma = “{ $text }” is ambiguous: the comma could mark thousands or decimals.
error-ambiguous-share = Does “{ $text }” mean 1%, or certain? Write 1% or 100%.
error-not-whole = “{ $text }” is not whole.
error-divides-by-zero = “{ $text }” divides by zero.
error-not-three-counts = “{ $text }” is not three whole numbers.
error-no-such-word = “{ $text }” is none of them.
error-too-tall = For { $bar } that is { $sum }, and y = { $y } is more.
error-not-a-cut =
    { $legal ->
        [0] “{ $text }” is not a cut.
        [one] After 1 legal cut, “{ $text }” is not a cut.
       *[other] After { $legal } legal cuts, “{ $text }” is not a cut.
    }
error-no-such-groove =
    { $legal ->
        [0] The bar { $bar } has no groove { $cut }.
        [one] After 1 legal cut, { $bar } has no groove { $cut }.
       *[other] After { $legal } legal cuts, { $bar } has no groove { $cut }.
    }
error-no-pass = Move { $number } is a pass, and there is none to make.
error-empty-bag = An empty bag has no last chocolate, so milk and dark cannot both be 0.

## What was wrong with a pupil's result

result-unreadable = “{ $text }” cannot be read as a result.
result-no-bags = “{ $text }” has only one number. A result needs both milk endings and bags.
result-more-milk = “{ $text }” has more milk endings than bags. Milk endings come first.
result-bags-out-of-range = “{ $text }” is out of range: a pupil has from 1 to { $limit } bags.
result-date = “{ $text }” looks like a date, which is what a spreadsheet makes of 3/10. Set the column to text and type it again, or use two columns.
result-decimal = “{ $text }” could be a decimal, or two columns. Write it with a slash.
result-too-many-columns = Nothing was added, since a table may have up to { $limit } columns. Copy only those with the results.
result-class-is-full = There is no room for “{ $text }”: a class has up to { $limit } pupils.
result-too-long = Nothing was added, since up to { $limit } characters can be read at once.
result-too-many-rows = Nothing was added, since a table may have up to { $limit } rows.
result-more-alike = The same goes for { $count } more.

## Links

link-refused = { $refusal } The default is used instead.
link-lowered = { $refusal } That is used instead.
link-repeated = { $key } accepts one value, but the link gives it several. The default is used instead.
link-overruled = { $key } was set aside, since another key of the link fixes it.
link-needs = { $key } was set aside, since it needs { $other }.
link-moves-dropped = moves was dropped, since the bar that it belongs to was refused.
link-grabs-cut-short = Some of grabs was set aside, since this race has no room for those choices.
link-results-dropped = Some of the link’s results were set aside, and the rest are kept.
link-no-page = There is no page “{ $page }”. The pages are { $routes }. Here is the bar.
link-too-long = A link may have up to { $limit } characters. This one has more, so it was not read.
link-misspelt = The link’s “{ $typed }” was ignored. Did it mean { $real }?
link-answers-refused = { $refusal } The answers are hidden until you guess or ask.
link-answers-repeated = answers accepts one value, but the link gives it several. The answers are hidden until you guess or ask.
link-answers-misspelt = The link’s “{ $typed }” looks like answers, so they are hidden until you guess or ask.
