//! The connected areas of a mask.

/// The first and the last column and row of some pixels.
#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    pub first: [usize; 2],
    pub last: [usize; 2],
}

impl Bounds {
    pub fn at(pixel: [usize; 2]) -> Self {
        Self {
            first: pixel,
            last: pixel,
        }
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].min(other.first[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(other.last[axis])),
        }
    }

    pub fn length(self, axis: usize) -> usize {
        self.last[axis] + 1 - self.first[axis]
    }

    /// The distance to the other along each axis, which is 0 where they overlap.
    pub fn gap(self, other: Self) -> [usize; 2] {
        let start = |axis: usize| self.first[axis].max(other.first[axis]);
        [0, 1].map(|axis| start(axis).saturating_sub(self.last[axis].min(other.last[axis])))
    }
}

struct Area {
    bounds: Bounds,
    value: bool,
    /// The area that it has turned out to be part of, or else its own index.
    parent: usize,
}

/// The bounds and the value of each area. Each run in a row takes in the runs that it touches above.
/// Pixels that are `true` also touch at their corners, so that a thin outline stays whole.
pub fn areas(mask: &[bool], width: usize) -> impl Iterator<Item = (Bounds, bool)> + use<> {
    let mut areas: Vec<Area> = Vec::new();
    let (mut above, mut here) = (vec![usize::MAX; width], vec![0; width]);
    for (y, row) in mask.chunks(width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let (own, end, value) = (areas.len(), x + run.len(), run[0]);
            let bounds = Bounds {
                first: [x, y],
                last: [end - 1, y],
            };
            areas.push(Area {
                bounds,
                value,
                parent: own,
            });
            let reach = usize::from(value);
            let neighbours = &above[x.saturating_sub(reach)..width.min(end + reach)];
            for touched in neighbours.chunk_by(|a, b| a == b).map(|it| it[0]) {
                if areas.get(touched).is_some_and(|it| it.value == value) {
                    let other = root(&mut areas, touched);
                    areas[other].parent = own;
                    areas[own].bounds = areas[own].bounds.joined(areas[other].bounds);
                }
            }
            here[x..end].fill(own);
            x = end;
        }
        std::mem::swap(&mut above, &mut here);
    }
    let roots = areas
        .into_iter()
        .enumerate()
        .filter(|(index, area)| area.parent == *index);
    roots.map(|(_, area)| (area.bounds, area.value))
}

fn root(areas: &mut [Area], mut index: usize) -> usize {
    while areas[index].parent != index {
        areas[index].parent = areas[areas[index].parent].parent;
        index = areas[index].parent;
    }
    index
}
