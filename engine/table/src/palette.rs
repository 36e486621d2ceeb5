//! Every colour of the window and the page.

/// Calls a macro with each colour as `NAME = [red, green, blue, opacity];`.
#[macro_export]
macro_rules! palette {
    ($each:ident) => {
        $each! {
            BACKDROP = [0x11, 0x12, 0x15, 255];
            PANEL = [0x1b, 0x1d, 0x24, 255];
            CARD = [0x26, 0x29, 0x32, 255];
            CARD_HOVER = [0x31, 0x35, 0x41, 255];
            RULE = [0x38, 0x3b, 0x48, 255];
            TEXT = [0xec, 0xe8, 0xe0, 255];
            MUTED = [0x92, 0x97, 0xa6, 255];
            GOLD = [0xe3, 0xb2, 0x5a, 255];
            GOOD = [0x6f, 0xc0, 0x8a, 255];
            BAD = [0xe5, 0x66, 0x5c, 255];
            HERO = [0x5c, 0xab, 0xeb, 255];
            // Triggers, puzzles and regions.
            MAGIC = [0xb0, 0x88, 0xec, 255];
            NEUTRAL = [0xc4, 0xbc, 0xa4, 255];
            PARCHMENT = [0xe8, 0xda, 0xbb, 255];
            INK = [0x2a, 0x20, 0x14, 255];

            FLOOR = [0x7a, 0x71, 0x62, 255];
            GROUT = [0x4b, 0x45, 0x3b, 255];
            WALL = [0x50, 0x52, 0x64, 255];
            THIN_WALL = [0x8b, 0x8e, 0xa3, 255];
            // Walls and the grid, where only the editor shows them.
            ROCK = [0x1c, 0x1d, 0x24, 255];
            GRID = [0x19, 0x1a, 0x1f, 255];
            COUNTER = [0x3a, 0x2d, 0x1d, 255];
            TOKEN = [0x15, 0x18, 0x1f, 255];
            SHADOW = [0x00, 0x00, 0x00, 90];
            // Over ground that is remembered but out of sight.
            DUSK = [0x00, 0x00, 0x00, 105];
            // Over squares in reach, and over those whose reaching has a cost.
            NEAR = [0x6e, 0xb4, 0xe6, 50];
            FAR = [0x6e, 0xb4, 0xe6, 20];
            GLINT = [0xff, 0xff, 0xff, 56];

            // Over ground that is seen only by a light.
            GLOOM = [0x10, 0x10, 0x38, 70];
            // Over what a spell would cover.
            TEMPLATE = [0xf0, 0x80, 0x40, 80];
            // Over what a foe could strike next turn, and what it could shoot.
            THREAT = [0xe5, 0x46, 0x3c, 80];
            SHOT = [0xf0, 0x90, 0x40, 42];
            TORCH = [0xff, 0xb0, 0x50, 255];
            PERIL = [0xe5, 0x66, 0x5c, 50];

            // Over the square where a playtest's heroes suffer most.
            HEAT = [0xf5, 0x36, 0x2a, 255];
        }
    };
}
