//! Published results and open problems, each as an experiment.

use super::settings::{GameKind, Settings};
use crate::link::{Query, QueryParams};
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClaimStanding {
    /// Published, and the prover proves it too.
    Published,
    /// The prover proves it, and we have read no other proof.
    ProvedHere,
    /// The claim looks right and is not.
    Trap,
    /// Published, with a formula that the prover cannot read.
    Outside,
    Open,
    /// A game on heaps. We credit the game, and the claim is our own computation.
    Heaps,
}

pub struct Exhibit {
    pub keys: &'static str,
    pub standing: ClaimStanding,
    pub title: fn() -> String,
    pub source: fn() -> String,
}

impl Exhibit {
    pub fn settings(&self) -> Settings {
        Settings::read(&mut Query::parse(&format!("#/lab?{}", self.keys), &[Settings::ROUTE]))
    }
}

const fn exhibit(
    standing: ClaimStanding,
    keys: &'static str,
    title: fn() -> String,
    source: fn() -> String,
) -> Exhibit {
    Exhibit { keys, standing, title, source }
}

fn integers_2() -> String {
    t!("lab-source-integers", theorem = 2)
}

fn integers_3() -> String {
    t!("lab-source-integers", theorem = 3)
}

fn here() -> String {
    t!("lab-source-here")
}

fn odd_steps() -> String {
    t!("lab-source-odd-steps")
}

fn shifted() -> String {
    t!("lab-source-shifted")
}

fn authors() -> String {
    t!("lab-source-authors")
}

fn folklore() -> String {
    t!("lab-source-folklore")
}

/// The gallery's first of this kind.
pub fn first_of(kind: GameKind) -> &'static Exhibit {
    if kind == GameKind::Bar { XOR_BAR } else { NIM }
}

/// An example that is shown with a picture.
pub struct Featured {
    pub exhibit: &'static Exhibit,
    pub name: fn() -> String,
    /// In the picture of a game on heaps.
    pub heaps: &'static [u32],
}

const XOR_BAR: &Exhibit = &GALLERY[0];
const TRAP_BAR: &Exhibit = &GALLERY[11];
const NIM: &Exhibit = &GALLERY[19];
const TAKE_AWAY: &Exhibit = &GALLERY[20];
const WYTHOFF: &Exhibit = &GALLERY[21];

pub const FEATURED: [Featured; 5] = [
    Featured { exhibit: XOR_BAR, name: || t!("lab-featured-xor"), heaps: &[] },
    Featured { exhibit: TRAP_BAR, name: || t!("lab-featured-trap"), heaps: &[] },
    Featured { exhibit: NIM, name: || t!("lab-featured-nim"), heaps: &[2, 3, 4] },
    Featured { exhibit: TAKE_AWAY, name: || t!("lab-featured-take"), heaps: &[11] },
    Featured { exhibit: WYTHOFF, name: || t!("lab-featured-wythoff"), heaps: &[4, 3] },
];

/// The page opens on the first.
pub const GALLERY: &[Exhibit] = {
    use ClaimStanding::*;
    &[
        exhibit(
            Published,
            "shape=(x+z)/3&n=16&claim=P iff x xor y xor z = 0&slice=x12",
            || t!("lab-exhibit-k3"),
            || t!("lab-source-integers", theorem = 8),
        ),
        exhibit(
            Published,
            "shape=x+z&n=16&claim=P iff x+y+z = 0 or x >= 1 and z >= 1 and (x-1) xor y xor (z-1) = 0&slice=x5",
            || t!("lab-exhibit-k1"),
            || t!("lab-source-naito"),
        ),
        exhibit(Published, "shape=z/2&n=16&claim=G = y xor z&where=x = 0", || t!("lab-exhibit-step-half"), integers_2),
        exhibit(
            Published,
            "shape=max(x//2,z//2)&n=16&claim=G = x xor y xor z&slice=x6",
            || t!("lab-exhibit-max"),
            integers_3,
        ),
        exhibit(
            Published,
            "shape=(z+3)/4&n=16&claim=G = (y xor (z+3))-3&where=x = 0",
            || t!("lab-exhibit-shift-3"),
            shifted,
        ),
        exhibit(
            Published,
            "shape=z&n=24&claim=G = (3z+1)/2&where=x = 0 and y = z and z mod 4 = 1",
            || t!("lab-exhibit-diagonal"),
            || t!("lab-source-nakamura"),
        ),
        exhibit(
            Published,
            "shape=(x+z)/3&play=misere&claim=P iff x xor y xor z = 0&where=x+y+z > 2",
            || t!("lab-exhibit-misere"),
            || t!("lab-source-misere"),
        ),
        exhibit(
            ProvedHere,
            "shape=(x+z)/5&claim=P iff (x-1) xor y xor (z-1) = 0&where=x >= 1 and z >= 1&slice=x20",
            || t!("lab-exhibit-k5"),
            || t!("lab-source-unseen"),
        ),
        exhibit(
            ProvedHere,
            "shape=z/3&claim=G = if (z-y) mod 2 = 0 then z+ceil(y/2) else z-y+min(y//2,(z-y)//6)&where=x = 0",
            || t!("lab-exhibit-odd-step", k = 3),
            odd_steps,
        ),
        exhibit(
            ProvedHere,
            "shape=z/5&claim=G = if (z-y) mod 2 = 0 then z+ceil(y/2) else z-y+min(y//2,(z-y)//10)&where=x = 0",
            || t!("lab-exhibit-odd-step", k = 5),
            odd_steps,
        ),
        exhibit(
            ProvedHere,
            "shape=(z+1)/2&n=22&play=pass&claim=P iff (x+1) xor y xor (z+1) = 1&where=x+y+z > 0&slice=x2",
            || t!("lab-exhibit-pass"),
            || t!("lab-source-pass"),
        ),
        exhibit(Trap, "shape=(x+z)/4&n=16&claim=P iff x xor y xor z = 0&slice=x5", || t!("lab-exhibit-k4"), here),
        exhibit(Trap, "shape=(x+z)/16&claim=P iff x xor y xor z = 0&slice=x25", || t!("lab-exhibit-k16"), here),
        exhibit(Trap, "shape=z/3&n=16&claim=G = y xor z&where=x = 0", || t!("lab-exhibit-step-third"), integers_2),
        exhibit(
            Trap,
            "shape=x//2+z//2&n=16&claim=G = x xor y xor z&slice=x2&colour=G-(x xor y xor z)",
            || t!("lab-exhibit-sum"),
            integers_3,
        ),
        exhibit(
            Trap,
            "shape=(z+5)/4&n=16&claim=G = (y xor (z+5))-5&where=x = 0",
            || t!("lab-exhibit-shift-5"),
            shifted,
        ),
        exhibit(
            Outside,
            "shape=2**ilog2(z)-1&n=20&claim=G = y xor z&where=x = 0",
            || t!("lab-exhibit-step-powers"),
            integers_2,
        ),
        exhibit(Open, "shape=(x+z)/2&n=64&slice=x24", || t!("lab-exhibit-even"), authors),
        exhibit(Open, "shape=64&n=64&play=pass&slice=y7", || t!("lab-exhibit-nim-pass"), authors),
        exhibit(
            Heaps,
            "game=x' < x; y' < y; z' < z&n=18&claim=G = x xor y xor z&slice=z3",
            || t!("lab-exhibit-nim"),
            || t!("lab-source-bouton"),
        ),
        exhibit(
            Heaps,
            "game=x' = x-1 or x' = x-3 or x' = x-4&n=69&claim=P iff x mod 7 = 0 or x mod 7 = 2&wrap=7",
            || t!("lab-exhibit-take"),
            folklore,
        ),
        exhibit(
            Heaps,
            "game=x' < x; y' < y; x-x' = y-y' > 0&n=80&colour=outcome",
            || t!("lab-exhibit-wythoff"),
            || t!("lab-source-wythoff"),
        ),
        exhibit(
            Heaps,
            "game=x' < x <= 2x'&n=127&claim=P iff x bitand (x+1) = 0&wrap=16",
            || t!("lab-exhibit-half"),
            folklore,
        ),
        exhibit(
            Heaps,
            "game=x' <= x-2 and y' = y+1; y' <= y-2 and x' = x+1&n=18&claim=G = if abs(x-y) <= 1 then 0 else min(x,y)+1",
            || t!("lab-exhibit-yama"),
            || t!("lab-source-preprint", number = "2310.06610"),
        ),
        exhibit(
            Heaps,
            "game=x' < x; y' < y; x' = x-1 and y' = y-1&n=18&claim=G = ((x+y) mod 3)+3(x//3 xor y//3)",
            || t!("lab-exhibit-ryuo"),
            || t!("lab-source-preprint", number = "1711.01411"),
        ),
        exhibit(
            Heaps,
            "game=x'+y' = x-1; x'+y' = y-1&n=18&claim=P iff x mod 2 = 0 and y mod 2 = 0",
            || t!("lab-exhibit-delete"),
            || t!("lab-source-abuku"),
        ),
        exhibit(
            Heaps,
            "game=x' < x and y' = min(y,x'); y' < y&n=18&play=misere&claim=P iff x = y+1&where=y <= x",
            || t!("lab-exhibit-chomp"),
            folklore,
        ),
        exhibit(
            Heaps,
            "game=x' < x; y' < y; z' < z and x' = min(x,z'//2) and y' = min(y,z'//4)&n=40&claim=G = x xor y xor z&where=2x <= z and 4y <= z&slice=z20",
            || t!("lab-exhibit-two-slopes"),
            || t!("lab-source-integers", theorem = 4),
        ),
    ]
};
