-- The bot of both sides. A creature's `tactics` are its orders, and it thinks for itself about all that they leave open.

local exploring = require("core.bots.exploring")
local fighting = require("core.bots.fighting")
local guard = require("core.bots.guard")
local rest = require("core.bots.rest")
local use_powers = require("core.bots.powers")

---@alias Tactic fun(actor: Thing, foes: Thing[]): string?, (Thing|Square)?, (Thing|Definition)?

---@param name string
---@param description string
---@param choose Tactic
local function define(name, description, choose)
  rules.define("tactics", name, { description = description, choose = choose })
end

---A tactic that takes one action whenever that helps, walking up if it must.
---@param action string
---@return Tactic
local function favour(action)
  local orders = { actions = action, walk = "to-act" }
  return function(actor)
    return actor:think(orders)
  end
end

define("fight", "Fights as it thinks best, as does a creature with no `tactics`.", fighting.fight)
define("strike", "Strikes a foe that is in reach, and goes after none.", fighting.strike)
define("close-in", "Goes for the nearest foe, whatever the risk.", fighting.close_in)
define("challenge", "Goes for the foe that looks strongest, if it can get there this turn.", fighting.challenge)
define("shoot", "Shoots when it can, stepping back or into sight to do so.", favour("shoot"))
define("hunt-casters", "Shoots at those who have spells.", fighting.hunt_casters)
define("keep-away", "Stays in sight of its foes, and out of their reach.", fighting.keep_away)
define("sabotage", "Disarms a foe that can be disarmed.", fighting.sabotage)
define("hold-ground", "Fights only from its `ground`, and goes back there.", guard.hold_ground)
define("retaliate", "Charges at first, and whenever it is hurt from out of its ground's reach.", guard.retaliate)
define("patrol", "Walks its `route`, and strikes whoever it passes.", guard.patrol)
define("use-powers", "Uses its powers, moving to catch as many foes as it can.", use_powers)
define("fall-back", "Runs for an exit that is near, when a fight is being lost.", rest.fall_back)
define("drink", "Uses an item whenever that helps.", favour("use"))
define("cast", "Casts a spell whenever one helps.", favour("cast"))
define("explore", "Talks, searches, opens, disarms, solves, rests, and walks on into the dark.", exploring.explore)

define("adventure", "All that a hero needs: it fights as it thinks best, and explores.", function(actor, foes)
  if #foes > 0 then
    local action, target, with = rest.fall_back(actor, foes)
    if not action then
      action, target, with = actor:think()
    end
    local stats = actor.stats
    if action or stats.acted or (stats.parts == 0 and not stats.steps) or fighting.is_joined(actor, foes) then
      return action or "end-turn", target, with
    end
  end
  return exploring.explore(actor, foes)
end)

rules.bot(function(actor)
  local stats, foes = actor.stats, actor:foes()
  if #foes == 0 and stats.parts == 0 and not stats.steps then
    return nil
  elseif #foes > 0 and stats.spells then
    game.remember("fought", true)
  end
  local tactics = stats.tactics
  for _, tactic in ipairs(tactics or {}) do
    local action, target, with = tactic.stats.choose(actor, foes)
    if action then
      return action, target, with
    end
  end
  if #foes == 0 and actor.side == "heroes" and not actor.tags.hero then
    return rest.follow(actor, foes)
  elseif not tactics then
    return fighting.fight(actor, foes)
  elseif #foes > 0 and #tactics > 0 then
    -- One who has orders walks only as they say.
    return fighting.stand(actor)
  end
end)
