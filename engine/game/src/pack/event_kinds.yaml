# The kinds of event that the engine itself tells of. Packs declare theirs with `rules.report`.
dungeon: { style: title, animation: cut, journal: true }
round: { style: round }
turn: { style: turn }
story: { style: story, journal: true, halts: true }
move: { style: detail, animation: walk }
check: { animation: roll }
damage: { style: bad, animation: health, halts: true }
heal: { style: good, animation: health }
health: { style: silent, animation: health }
defeat: { style: bad }
spawn: { style: silent, animation: appear }
put: { style: silent, animation: appear }
remove: { style: silent, animation: vanish }
effect: {}
trap: { style: bad, halts: true }
sprung: { style: silent, animation: burst }
puzzle: { style: reward, journal: true }
misstep: { style: bad, journal: true }
cancel: { halts: true }
secret: { audience: referee }
print: {}
set-aside: {}
migration: {}
stall: {}
