//! The keys that say which bag is meant, on every page that has one.

use super::{Cause, Count, Field, Link, Query, Refusal, Shared, Words};
use crate::puzzles::bag::{Bag, Rule};

pub const MILK: Field<u32> = Field::new("milk", &Count(0, Bag::MAX_OF_A_KIND));
pub const DARK: Field<u32> = Field::new("dark", &Count(0, Bag::MAX_OF_A_KIND));
pub const RULE: Field<Rule> = Field::new("rule", &Words(&[("match", Rule::Match), ("restart", Rule::Restart)]));

/// The bag with these counts, or a refusal in the name of `field`.
pub fn checked_bag(field: Field<u32>, milk: u32, dark: u32) -> Result<Bag, Refusal> {
    Bag::new(milk, dark).map_err(|_| field.refuse(Cause::EmptyBag))
}

pub fn read(query: &mut Query) -> (Bag, Rule) {
    let usual = Bag::CLASSIC;
    let milk = query.get(MILK).unwrap_or(usual.milk());
    let dark = query.get(DARK).unwrap_or(usual.dark());
    (query.accept(checked_bag(DARK, milk, dark)).unwrap_or(usual), query.get(RULE).unwrap_or(Rule::Match))
}

pub fn write(link: &mut Link, bag: Bag, rule: Rule) {
    link.put_unless(MILK, &bag.milk(), &Bag::CLASSIC.milk());
    link.put_unless(DARK, &bag.dark(), &Bag::CLASSIC.dark());
    link.put_unless(RULE, &rule, &Rule::Match);
}

/// To the bag's own page.
pub fn link_to_bag(bag: Bag, rule: Rule, shared: Shared) -> String {
    Link::to("bag", shared, |link| write(link, bag, rule))
}
