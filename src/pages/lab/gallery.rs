//! Published results and open problems, each as an experiment.

use super::settings::Settings;
use crate::link::{Query, QueryParams};
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// Published, and the prover proves it too.
    Published,
    /// The prover proves it, and we have read no other proof.
    ProvedHere,
    /// The claim looks right and is not.
    Trap,
    /// Published, with a formula that the prover cannot read.
    Outside,
    Open,
}

pub struct Exhibit {
    pub keys: &'static str,
    pub standing: Standing,
    pub title: fn() -> String,
    pub source: fn() -> String,
}

impl Exhibit {
    pub fn settings(&self) -> Settings {
        Settings::read(&mut Query::parse(&format!("#/lab?{}", self.keys), &[Settings::ROUTE]))
    }
}

const fn exhibit(standing: Standing, keys: &'static str, title: fn() -> String, source: fn() -> String) -> Exhibit {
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

/// The page opens on the first.
pub const GALLERY: &[Exhibit] = {
    use Standing::*;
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
    ]
};
