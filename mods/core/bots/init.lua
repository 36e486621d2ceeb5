-- The bot of both sides. It asks each of a creature's `tactics` in turn, and takes the first choice that one gives.

local fighting = require("core.bots.fighting")
local exploring = require("core.bots.exploring")
local magic = require("core.bots.magic")

---@alias Tactic fun(actor: Thing, foes: Thing[]): string?, (Thing|Square)?, (Thing|Definition)?

---@param name string
---@param description string
---@param choose Tactic
local function define(name, description, choose)
  rules.define("tactics", name, { description = description, choose = choose })
end

define("close-in", "Goes for the nearest foe, and strikes the weakest in reach.", fighting.close_in)
define("shoot", "Shoots when it can, stepping back or into sight to do so.", fighting.shoot)
define("keep-away", "Backs off from foes once it has acted.", fighting.keep_away)
define("drink", "Uses a healing item when badly hurt.", magic.drink)
define("cast", "Casts spells by their `purpose`.", magic.cast)
define("explore", "Searches, opens, disarms, solves, and walks on into the dark.", exploring.explore)

local ADVENTURE = { magic.drink, magic.cast, fighting.shoot, fighting.close_in, exploring.explore }

define("adventure", "All that a hero needs: drink, cast, shoot, close in, explore.", function(actor, foes)
  for _, choose in ipairs(ADVENTURE) do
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
  for _, tactic in ipairs(stats.tactics or {}) do
    local action, target, with = tactic.stats.choose(actor, foes)
    if action then
      return action, target, with
    end
  end
end)
