-- The rules of the game: roll a d6, add a figure, and meet a number. Core deals and plays the cards.

local NEEDED = { easy = 3, normal = 4, hard = 5 }
local GUST_DAMAGE = 2
local SLAM_DAMAGE = 2

rules.fields("thing", {
  force = { type = "whole", default = 0, help = "What it adds to the die when it strikes." },
  guard = { type = "whole", default = 3, help = "What a strike on it must roll." },
  footing = { type = "whole", default = 0, help = "What it adds to the die for a save or a skill." },
})

-- This goes first, so that other packs find the die ready.
---@param check Check
rules.on("check", { priority = -100 }, function(check)
  if check.dice then
    return -- another pack's own roll
  end
  check.dice = "d6"
  if check.tags.attack then
    check.against = check.target.stats.guard
    check:add_stat(check.actor, "force", "Force")
  else
    check.against = NEEDED[check.difficulty] or check.difficulty
    if check.actor then
      check:add_stat(check.actor, "footing", "Footing")
    end
  end
end)

-- A strike that lands on a 6 is a gust.
---@param hit Hit
rules.on("damage", { tag = "attack" }, function(hit)
  if hit.check and hit.check.best then
    hit:add(GUST_DAMAGE, "Gust")
  end
end)

-- Whatever is `rooted` goes one hex less.
---@param shove Event
rules.on("shove", { stage = "before", target = "rooted" }, function(shove)
  shove.squares = math.max(0, shove.squares - 1)
end)

-- A step for the `blocked` of a push, so that the cards and the powers share one figure.
rules.step("slam", {
  help = "The target is hurt by being thrown against a wall or a creature.",
  ---@param about Context
  run = function(_, about)
    game.report("slam", "%s is slammed", about.target)
    game.damage({ actor = about.actor, target = about.target, amount = SLAM_DAMAGE })
  end,
})

rules.arena({ grid = "hex-rows" })

-- The shrine hides nothing, and the plain attack is a last resort.
rules.amend("attack", { label = "Strike", icon = "hand-back-right" })
rules.amend("listen", { offered = false })
rules.amend("search", { offered = false })

---@param sheet Event
rules.on("status", { stage = "sheet", actor = "creature" }, function(sheet)
  local stats = sheet.actor.stats
  game.describe("Figures", "Force", stats.force, "Added to the die when it strikes.")
  game.describe("Figures", "Guard", stats.guard, "What a strike on it must roll.")
  game.describe("Figures", "Footing", stats.footing, "Added to the die for a save.")
end)
