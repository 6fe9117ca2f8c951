/// The greatest y of the bars {x,y,z}, for each x and z up to a size. It never falls as x or z grows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The greatest x and z.
    pub(crate) sides: [u32; 2],
    /// By x, and then z.
    pub(crate) heights: Vec<u16>,
}

/// The columns with max(x, z) = `size`, by x and then z. Bars are searched and reported in this order.
pub(crate) fn shell(size: u32) -> impl Iterator<Item = [u32; 2]> + Clone {
    (0..size).map(move |x| [x, size]).chain((0..=size).map(move |z| [size, z]))
}

impl Shape {
    /// `height` must never fall.
    pub(crate) fn from_fn(n: u32, height: impl Fn(u32, u32) -> u32) -> Self {
        let columns = (0..=n).flat_map(|x| (0..=n).map(move |z| (x, z)));
        Self { sides: [n; 2], heights: columns.map(|(x, z)| height(x, z) as u16).collect() }
    }

    pub(crate) fn index(&self, x: u32, z: u32) -> usize {
        (x * (self.sides[1] + 1) + z) as usize
    }

    pub(crate) fn at(&self, x: u32, z: u32) -> u32 {
        self.heights[self.index(x, z)].into()
    }

    pub(crate) fn heights(&self) -> &[u16] {
        &self.heights
    }

    /// The greatest y over a column. `None` past the size.
    pub fn height(&self, x: u32, z: u32) -> Option<u32> {
        (x <= self.sides[0] && z <= self.sides[1]).then(|| self.at(x, z))
    }

    /// The largest bar, `[x, y, z]`.
    pub fn largest(&self) -> [u32; 3] {
        let [x, z] = self.sides;
        [x, self.at(x, z), z]
    }

    /// Whether `[x, y, z]` is one of its bars.
    pub fn contains(&self, [x, y, z]: [u32; 3]) -> bool {
        self.height(x, z).is_some_and(|height| y <= height)
    }

    /// How many bars it has.
    pub fn bars(&self) -> u64 {
        self.heights.iter().map(|&height| u64::from(height) + 1).sum()
    }
}
