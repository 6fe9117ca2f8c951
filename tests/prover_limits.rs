//! The prover gives up within its stated memory and work. It has a file of its own, since it counts every allocation.

use bittersweet::puzzles::lab::{Formula, Play, Test};
use bittersweet::puzzles::prover::{GameQuestion, Question, Reason, Verdict};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn huge_automata_end_in_giving_up() {
    for (shape, claim) in [
        ("(x+z)/1000003", "P iff x xor y xor z = 0"),
        ("x+z", "x mod 251 + y mod 241 + z mod 239 + G mod 233 < 1000"),
        ("z", "(997x) xor (991y) xor (983z) >= 0"),
        ("(x+z)/3", "P iff x xor y xor z = 0 or x*127 + z*113 = y*109 + 123456789"),
        ("min((x+z)/3, 1000000)", "P iff x xor y xor z = 0"),
        ("z", "9223372036854775807*(x/3+z/7)*5 >= 0"),
    ] {
        let test = Some(Test { claim: Formula::statement(claim).unwrap(), only_where: None });
        let mut shares = Vec::new();
        let answer = GameQuestion::from(Question { shape: Formula::shape(shape).unwrap(), play: Play::Normal, test })
            .prove_with(&mut |share| shares.push(share));
        assert_eq!(answer.verdict, Verdict::Unknown(Reason::TooLarge), "{claim}");
        assert!(answer.steps <= Question::MAX_STEPS && shares.is_sorted() && shares.last() <= Some(&1.0));
        assert!(MEMORY.peak_usage() < 200_000_000, "{claim}: {}", MEMORY.peak_usage());
    }
}
