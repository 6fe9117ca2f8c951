//! Convex polygons cut by a line, which is given as a linear function that is zero on it.

pub type Point = (f64, f64);

const SLACK: f64 = 1e-9;

pub fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..polygon.len()).map(|index| (polygon[index], polygon[(index + 1) % polygon.len()]))
}

/// Positive when the corners run anticlockwise.
pub fn area(polygon: &[Point]) -> f64 {
    edges(polygon).map(|(from, to)| from.0 * to.1 - to.0 * from.1).sum::<f64>() / 2.0
}

/// The part where `side` is not negative.
pub fn clip(polygon: &[Point], side: &dyn Fn(Point) -> f64) -> Vec<Point> {
    let mut part = Vec::new();
    for (from, to) in edges(polygon) {
        let start = side(from);
        let end = side(to);
        if start > -SLACK {
            part.push(from);
        }
        if start.min(end) < -SLACK && start.max(end) > SLACK {
            let share = start / (start - end);
            part.push((from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)));
        }
    }
    part
}

/// The stretch of the line that runs through the polygon.
pub fn chord(polygon: &[Point], side: &dyn Fn(Point) -> f64) -> Option<(Point, Point)> {
    let mut on_line = clip(polygon, side).into_iter().filter(|&point| side(point).abs() < SLACK);
    let from = on_line.next()?;
    let to = on_line.find(|point| (point.0 - from.0).abs() + (point.1 - from.1).abs() > SLACK)?;
    Some((from, to))
}

/// A triangle may come with one of its corners twice.
pub fn without_repeats(polygon: &[Point]) -> Vec<Point> {
    let has_length = |(from, to): &(Point, Point)| (from.0 - to.0).abs() + (from.1 - to.1).abs() > SLACK;
    edges(polygon).filter(has_length).map(|(from, _)| from).collect()
}

/// The unit vector that points out of an anticlockwise polygon, across one of its edges.
pub fn outward((from, to): (Point, Point)) -> Point {
    let across = to.0 - from.0;
    let up = to.1 - from.1;
    let length = (across * across + up * up).sqrt();
    (up / length, -across / length)
}

/// With each edge moved inwards by `distance`.
pub fn inset(polygon: &[Point], distance: f64) -> Vec<Point> {
    let normals = Vec::from_iter(edges(polygon).map(outward));
    let corner = |(index, &(across, up)): (usize, &Point)| {
        let before = normals[(index + polygon.len() - 1) % polygon.len()];
        let after = normals[index];
        let reach = distance / (1.0 + before.0 * after.0 + before.1 * after.1);
        (across - reach * (before.0 + after.0), up - reach * (before.1 + after.1))
    };
    polygon.iter().enumerate().map(corner).collect()
}
