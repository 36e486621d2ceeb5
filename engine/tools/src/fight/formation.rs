//! Where two sides stand in an empty room: in ranks that face each other, with a square between neighbours.

use delvekit_game::grid::Square;

/// The open squares behind each side, and the least beside it.
const BEHIND: i32 = 4;
const BESIDE: i32 = 2;
/// A rank is this long, unless a side is so large that it would stand deeper than it is wide.
const FRONTAGE: i32 = 9;
/// What a dungeon's `sight` is if it is left out, and at most.
const SIGHT: (i32, i32) = (24, 200);

pub struct Formation {
    pub party: Vec<Square>,
    pub foes: Vec<Square>,
    /// Of the floor.
    width: i32,
    height: i32,
}

/// For each of these sizes, how far behind the front it stands and how far along; and the depth of them all.
fn ranks(sizes: &[i32], frontage: i32) -> (Vec<(i32, i32)>, i32) {
    let (mut places, mut back, mut left) = (Vec::new(), 0, sizes);
    while !left.is_empty() {
        let length = |count: usize| left[..count].iter().map(|size| size + 1).sum::<i32>() - 1;
        let count = (1..=left.len()).take_while(|count| length(*count) <= frontage).last().unwrap_or(1);
        let mut along = (frontage - length(count)) / 2;
        for size in &left[..count] {
            places.push((back, along));
            along += size + 1;
        }
        back += left[..count].iter().max().unwrap_or(&1) + 1;
        left = &left[count..];
    }
    (places, back - 1)
}

impl Formation {
    /// Each side is the sizes of its creatures, of which the first stand in front.
    pub fn of(party: &[i32], foes: &[i32], distance: i32) -> Formation {
        let room = |sizes: &[i32]| sizes.iter().map(|size| (size + 1).pow(2)).sum::<i32>().isqrt();
        let frontage = FRONTAGE.max(room(party)).max(room(foes));
        let ((ours, our_depth), (theirs, their_depth)) = (ranks(party, frontage), ranks(foes, frontage));
        let front = BEHIND + our_depth;
        let hero = |((back, along), size): ((i32, i32), &i32)| Square::new(front - back - size + 1, 1 + BESIDE + along);
        let foe = |(back, along): (i32, i32)| Square::new(front + distance + back, 1 + BESIDE + along);
        Formation {
            party: ours.into_iter().zip(party).map(hero).collect(),
            foes: theirs.into_iter().map(foe).collect(),
            width: front + distance - 1 + their_depth + BEHIND,
            height: frontage + 2 * BESIDE,
        }
    }

    pub fn map(&self) -> String {
        let wall = "#".repeat(self.width as usize + 2);
        let floor = format!("#{}#\n", ".".repeat(self.width as usize));
        format!("{wall}\n{}{wall}\n", floor.repeat(self.height as usize))
    }

    /// The `sight` with which everyone is seen, if the usual is not enough.
    pub fn sight(&self) -> Option<i32> {
        Some((self.width + self.height / 2).min(SIGHT.1)).filter(|sight| *sight > SIGHT.0)
    }
}
