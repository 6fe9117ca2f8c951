//! The ladder of "find the winning cut" problems. Links and saved progress use their numbers, so only append.

use super::Position;

pub struct Challenge {
    k: u32,
    counts: [u32; 3],
    pub title: &'static str,
    /// A nudge, shown with the problem.
    pub prompt: &'static str,
    /// The idea, shown once it is solved.
    pub lesson: &'static str,
}

impl Challenge {
    /// By its number, counted from 1.
    pub fn numbered(number: u32) -> Option<&'static Self> {
        CHALLENGES.get((number as usize).checked_sub(1)?)
    }

    pub fn position(&self) -> Position {
        Position::fitted(self.k, self.counts)
    }
}

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        k: 1,
        counts: [0, 0, 3],
        title: "One bite",
        prompt: "Leave nothing but the bitter tile.",
        lesson: "A cut may take as much as you like, so long as it follows one groove.",
    },
    Challenge {
        k: 1,
        counts: [2, 0, 5],
        title: "Two sides",
        prompt: "Find a bar on which you can answer every cut.",
        lesson: "Make the two sides equal, then copy each cut on the other side. {x,0,x} loses for the player to move.",
    },
    Challenge {
        k: 1,
        counts: [4, 4, 4],
        title: "Upper storeys",
        prompt: "You know one kind of losing bar. Can you hand one over?",
        lesson: "Taking the top off leaves two equal sides. Winning is reaching a losing bar that you already know.",
    },
    Challenge {
        k: 1,
        counts: [0, 2, 3],
        title: "At the edge",
        prompt: "The bitter tile is in a corner.",
        lesson: "With x = 0, the cut z0 takes every horizontal groove with it. So never be the one to make x or z zero, unless that ends the game.",
    },
    Challenge {
        k: 1,
        counts: [1, 1, 4],
        title: "One step from the edge",
        prompt: "Cutting x0 loses at once, so x is as good as spent. What is left to balance?",
        lesson: "The last groove on each side is unsafe to cut, so what counts is x−1 and z−1. Here x−1 = 0, and y must equal z−1.",
    },
    Challenge {
        k: 1,
        counts: [3, 4, 1],
        title: "Any two alike",
        prompt: "Count the safe grooves: x−1, y and z−1.",
        lesson: "When one of x−1, y and z−1 is zero, make the other two equal, whichever they are.",
    },
    Challenge {
        k: 1,
        counts: [2, 2, 6],
        title: "One, two, three",
        prompt: "The safe grooves number 1, 2 and 5. Making two of them equal lets the other player clear the third.",
        lesson: "1, 2, 3 loses: after any cut from it, you can leave two alike and the third zero. In binary it is 01, 10, 11: each column has an even number of ones.",
    },
    Challenge {
        k: 1,
        counts: [4, 5, 3],
        title: "Even columns",
        prompt: "Write x−1, y and z−1 in binary, and give each column an even number of ones.",
        lesson: "That is the whole formula: a bar loses when (x−1) ⊕ y ⊕ (z−1) = 0.",
    },
    Challenge {
        k: 1,
        counts: [13, 5, 7],
        title: "The big bar",
        prompt: "Find the highest odd column. Only a number with a one there can be cut.",
        lesson: "The number that you cut must become the XOR of the other two. Here 5 ⊕ 6 = 3, so x−1 becomes 3, and x becomes 4.",
    },
    Challenge {
        k: 3,
        counts: [7, 3, 5],
        title: "A new family",
        prompt: "Now k = 3, and the last groove on a side is safe. Try the columns of x, y and z themselves.",
        lesson: "For k = 3 nothing is subtracted: a bar loses when x ⊕ y ⊕ z = 0.",
    },
    Challenge {
        k: 3,
        counts: [1, 1, 2],
        title: "The roof comes down",
        prompt: "The columns suggest z0. See what that does to y.",
        lesson: "Narrowing the bar can lower y. z0 leaves {1,0,0}, and your opponent finishes; z1 leaves {1,0,1}, which they lose.",
    },
    Challenge {
        k: 3,
        counts: [4, 4, 9],
        title: "Aim for where y lands",
        prompt: "Most cuts of z lower y here. Which one lands on even columns?",
        lesson: "y can be at most ⌊(x+z)/3⌋, so see where it lands before you check the columns. Here {4,3,7} does it: 4 ⊕ 3 ⊕ 7 = 0.",
    },
];
