# What is wrong with a formula. Formulas are the same in every language, so keep their words as they are.

accepts-formula = The value of { $key } was not taken.
accepts-slice = { $key } accepts a letter and a number, such as x3, y0 or z12.
error-no-such-slice = In this table, { $axis } goes up to { $limit }.

formula-at = At character { $place }, “{ $part }”: { $advice }
formula-too-long = A formula may have up to { $limit } characters.
formula-too-deep = brackets may be up to { $limit } deep.
formula-huge-number = this number needs more than 64 bits.
formula-unknown-sign = there is no such sign. Use round brackets, floor( ), and words such as and, or and mod.
formula-unknown-name = there is no such name. A shape knows x and z, and a claim also y, G, P and N. Write any constant as a number.
formula-caret = this could be a power or XOR. Write { $power } for a power, or xor.
formula-root = a square root is not exact. Write isqrt(x), which rounds it down.
formula-logarithm = a logarithm is not exact. Write ilog2(x), which rounds it down.
formula-unclear-product = this could be grouped in two ways. Add brackets, as in (1/2)x or 1/(2x).
formula-missing-operator = a number needs a sign before it. Write + or { $times }, or { $power } for a power.
formula-mixed-bits = people group this differently. Add brackets, as in (x-1) xor y.
formula-size = the size n is not a variable, so write its number. N alone says that a bar is winning.
formula-not-in-shape = a shape is only the bound on y, in x and z, such as (x+z)/3.
formula-needs-statement = this is a number, where something true or false is needed. Compare it, as in x xor y = 0.
formula-needs-number = this is true or false, where a number is needed. Join statements with and, or, implies or iff.
formula-missing-operand = a number or a name is missing here.
formula-unclosed = this bracket is never closed.
formula-stray = this cannot come here. Check the brackets, join conditions with and, and write decimals with a point.
formula-arguments = write a function with brackets, as in floor(x/2). Only min and max take more than one number, and they need two.
formula-own-value = { $name } is this position’s own value, and not a function. Write { $name } alone, and pick the positions with Where.
formula-bare-modulus = here mod would divide only the number before it. Write { $remainders }, or { $congruence }.
formula-unclear-remainder = here mod would divide only the number before it. Add brackets, as in (x+1) mod 2.
formula-congruence = a congruence has ≡ or =, and then its modulus, as in x ≡ z (mod 2).
formula-unfinished-if = write all three parts, as in if x > z then x else z.
formula-prime-outside-move = a prime belongs only in a move, under “Any game”.
formula-not-in-move = a move cannot depend on who wins. It knows x, y and z, and their primes.
formula-no-prime = this move changes no heap. Say what one becomes, as in x' = x-1.
formula-too-many-moves = a game may have up to { $limit } moves. Join some with or.
formula-accepts-targets = { $key } accepts the position after each move, as in 3,1,0;2,1,0.
formula-no-such-move = Move { $number } is not legal: none leads from { $from } to { $to }.
formula-no-target = Move { $number } is not three whole numbers.
formula-shape-and-game = A link can have a shape or a game, and this one has both.

## $place is a bar, or a column of a shape.

fault-divides-by-zero = It divides by zero, first at { $place }.
fault-bits-of-fraction = It takes the bits of a fraction, first at { $place }. Round it with floor( ), or divide with //.
fault-too-large = It needs more than 64 bits, first at { $place }.
fault-bad-exponent = An exponent must be whole and not negative, and is not at { $place }.
fault-negative = It gives isqrt or ilog2 a negative number, first at { $place }.
fault-no-grundy-value = Misère play has no Grundy value G. Use P or N.

shape-negative = A shape may not be negative, and this one is below 0 at { $column }.
shape-falls = A shape may never fall, and this one does from { $from } to { $to }.
shape-too-large = A table has heights up to { $height }, and up to { $bars } bars. For this shape, the largest n that fits is { $fits }.
shape-too-tall = A table has heights up to { $height }, and this shape is taller for every n.
unplayable-too-large = { $bar } is too large to play: x and z go up to { $side }, and y to { $height }.
unplayable-too-tall = This shape has no bar { $bar }: there, y is at most { $limit }.
unplayable-total = { $bar } is too large to play: this game’s total goes up to { $limit }.
unplayable-no-such-heap = This game has no position { $bar }: a heap that its moves do not name is 0.
