---@meta
-- The API of a pack's tests, for lua-language-server. docs/testing.md is its guide.
-- Keep each description on the line that it describes, as in delvekit.lua.

---@class Tester # The `t` that a test is given. Call its methods with a colon.
---@field scene fun(self: Tester, spec: SceneSpec): Scene # Opens a scene, whose game becomes the global `game`. A test may open at most 200.
---@field equal fun(self: Tester, actual: any, expected: any, note: string?) # Passes if they are equal. Tables compare by content, and an actual square equals `{ column, row }`.
---@field ok fun(self: Tester, value: any, note: string?) # Passes if the value is neither false nor nil.
---@field near fun(self: Tester, actual: number, expected: number, note: string?) # Passes if they differ by at most 1e-9.
---@field fails fun(self: Tester, body: function, words: string?) # Passes if the function raises an error that holds the words, if any are given.

---@class SceneSpec # The table of `t:scene`: a dungeon, with a few more keys.
---@field [string] any # Any other key of a dungeon.
---@field map string? # The map. It may be indented and needs no border. Squares count from `{ 0, 0 }`.
---@field cast table<string, string|table>? # A definition or a placement for each letter of the map. The letter is its id; a second `G` is `G2`.
---@field legend table<string, any>? # The map's other characters: a terrain, or a thing that stands on floor.
---@field things table[]? # Placements, as in a dungeon.
---@field triggers table[]? # Triggers, as in a dungeon.
---@field puzzles table[]? # Puzzles, as in a dungeon.
---@field requires any # More packs for this scene, as in a dungeon.
---@field set table<string, any>? # Settings, as `{ ["pack.setting"] = value }`.
---@field dungeon string? # Plays this dungeon from its start, in place of a map.
---@field campaign string? # Plays this campaign from its start, in place of a map.
---@field fog boolean? # True to start a map with only what the party can see.
---@field seed integer? # For the dice that are not fixed; 0 if left out.

---@class Scene # A whole game. One made from a map opens in round one, explored, with nobody having acted.
---@field [string] Thing # The thing with that id, as `scene.D` or `scene["north-door"]`. Nil if there is none.
---@field game game # Its `game`.
---@field dice fun(self: Scene, ...: integer) # Fixes the next dice in the order they fall. Unused ones wait for the next roll, and one too large for its die is an error.
---@field answer fun(self: Scene, ...: any) # Answers the next questions, which the bot otherwise does. A `choose` or `menu` step takes the option's number, and `=text` is a typed answer.
---@field choose fun(self: Scene, action: string, target: Where?, with: Thing|Definition|string|nil) # A real choice, by the creature whose turn it is and at its cost.
---@field end_turn fun(self: Scene) # The creature whose turn it is ends its turn.
---@field bot fun(self: Scene) # Lets the bot make one choice.
---@field go_on fun(self: Scene) # In a campaign, goes on after a victory, or tries again after a defeat.
---@field options fun(self: Scene): table[] # The legal options, as in the JSON lines.
---@field forecast fun(self: Scene, id: string): table[] # The events of an option's preview.
---@field events fun(self: Scene, referee: boolean?): table[] # The events since the last call, as in the JSON lines: the heroes', or the referee's.
---@field panels fun(self: Scene, hero: Thing?): table[] # The panels that the party sees beside the board, or on a hero's sheet, as in the JSON lines.
---@field storage fun(self: Scene, pack: string?): table<string, any> # A copy of a pack's storage. Left out, the pack is the one being tested.
---@field require fun(self: Scene, module: string): any # One of the packs' modules, as the tested pack would `require` it.

-- selene: allow(unused_variable)
---Declares a test. A refused action or a script's error fails it, unless `t:fails` expects it.
---@param name string # What it shows.
---@param body fun(t: Tester) # The test.
function test(name, body) end
