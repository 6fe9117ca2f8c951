//! Baseline: the Grundy values of y ≤ (x+z)/2, by looking at every option in a dense table.
//! Prints the P-positions, the greatest value and the seconds taken.

use std::time::Instant;

fn main() {
    let n: usize = std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("usage: plain_mex N");
    let began = Instant::now();
    let side = n + 1;
    let height = |x: usize, z: usize| (x + z) / 2;
    let index = |x: usize, y: usize, z: usize| (x * side + z) * side + y.min(height(x, z));
    let mut values = vec![0u16; side * side * side];
    let mut is_taken = vec![false; 3 * side];
    let mut losing = 0;
    let mut greatest = 0;
    for (x, z) in (0..side).flat_map(|x| (0..side).map(move |z| (x, z))) {
        for y in 0..=height(x, z) {
            is_taken.fill(false);
            (0..x).for_each(|less| is_taken[usize::from(values[index(less, y, z)])] = true);
            (0..y).for_each(|less| is_taken[usize::from(values[index(x, less, z)])] = true);
            (0..z).for_each(|less| is_taken[usize::from(values[index(x, y, less)])] = true);
            let value = is_taken.iter().position(|&taken| !taken).expect("there are fewer options than places") as u16;
            values[index(x, y, z)] = value;
            losing += u32::from(value == 0);
            greatest = greatest.max(value);
        }
    }
    println!("{losing} {greatest} {}", began.elapsed().as_secs_f64());
}
