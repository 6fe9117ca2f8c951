//! The closed forms for P-positions. They explain the game; play always goes by the solver.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClosedForm {
    /// (x−1) ⊕ y ⊕ (z−1) = 0 with x, z ≥ 1, and {0,0,0}.
    Shifted,
    /// x ⊕ y ⊕ z = 0.
    Plain,
}

impl ClosedForm {
    /// `None` for even k, where no formula is known.
    pub fn of(k: u32) -> Option<Self> {
        match k % 4 {
            1 => Some(Self::Shifted),
            3 => Some(Self::Plain),
            _ => None,
        }
    }

    /// The three numbers to combine. `None` where x or z is 0 and 1 cannot be taken from it.
    pub fn terms(self, [x, y, z]: [u32; 3]) -> Option<[u32; 3]> {
        match self {
            Self::Plain => Some([x, y, z]),
            Self::Shifted => Some([x.checked_sub(1)?, y, z.checked_sub(1)?]),
        }
    }

    pub fn is_p_position(self, counts: [u32; 3]) -> bool {
        counts == [0; 3] || self.terms(counts).is_some_and(|[a, b, c]| a ^ b ^ c == 0)
    }
}
