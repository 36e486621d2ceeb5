-- The bot of both sides. It asks each of a creature's `tactics` in turn, and takes the first choice that one gives.

local exploring = require("core.bots.exploring")
local fighting = require("core.bots.fighting")
local guard = require("core.bots.guard")
local magic = require("core.bots.magic")
local rest = require("core.bots.rest")
local use_powers = require("core.bots.powers")

---@alias Tactic fun(actor: Thing, foes: Thing[]): string?, (Thing|Square)?, (Thing|Definition)?

---@param name string
---@param description string
---@param choose Tactic
local function define(name, description, choose)
  rules.define("tactics", name, { description = description, choose = choose })
end

define("strike", "Strikes a foe that is in reach, and goes after none.", fighting.strike)
define("close-in", "Goes for the nearest foe, and strikes the weakest in reach.", fighting.close_in)
define("challenge", "Goes for the foe that looks strongest, if it can get there this turn.", fighting.challenge)
define("shoot", "Shoots when it can, stepping back or into sight to do so.", fighting.shoot)
define("hunt-casters", "Shoots at those who have spells.", fighting.hunt_casters)
define("keep-away", "Stays in sight of its foes, and out of their reach.", fighting.keep_away)
define("sabotage", "Disarms a foe that can be disarmed.", fighting.sabotage)
define("hold-ground", "Fights only from its `ground`, and goes back there.", guard.hold_ground)
define("retaliate", "Charges at first, and whenever it is hurt from out of its ground's reach.", guard.retaliate)
define("patrol", "Walks its `route`, and strikes whoever it passes.", guard.patrol)
define("use-powers", "Uses its powers, moving to catch as many foes as it can.", use_powers)
define("fall-back", "Runs for an exit that is near, when a fight is being lost.", rest.fall_back)
define("drink", "Uses a healing item when badly hurt.", magic.drink)
define("cast", "Casts spells by their `purpose`.", magic.cast)
define("explore", "Talks, searches, opens, disarms, solves, rests, and walks on into the dark.", exploring.explore)

local ADVENTURE = {
  rest.fall_back,
  magic.drink,
  magic.cast,
  use_powers,
  fighting.sabotage,
  fighting.shoot,
  fighting.close_in,
  exploring.explore,
}
local AFTERWARDS = { rest.fall_back, fighting.sabotage, fighting.close_in }

define("adventure", "All that a hero needs: drink, cast, shoot, close in, explore.", function(actor, foes)
  -- With its action spent and foes about, all that is left to decide is where to stand.
  for _, choose in ipairs(actor.stats.acted and #foes > 0 and AFTERWARDS or ADVENTURE) do
    local action, target, with = choose(actor, foes)
    if action then
      return action, target, with
    end
  end
end)

rules.bot(function(actor)
  local stats = actor.stats
  if stats.parts == 0 and not stats.steps then
    return nil
  end
  local foes = actor:foes()
  if #foes > 0 and stats.spells then
    game.remember("fought", true)
  end
  for _, tactic in ipairs(stats.tactics or {}) do
    local action, target, with = tactic.stats.choose(actor, foes)
    if action then
      return action, target, with
    end
  end
  if actor.side == "heroes" and not actor.tags.hero then
    return rest.follow(actor, foes)
  end
end)
