-- Two ways out of a dungeon: for good, once its work is done; or for a rest, to come back to it as it was left.

local fallen = require("core.fallen")
local fight = require("core.fight")

local leaving = {}

---How near to an exit every standing hero must be.
leaving.TOGETHER = 3

rules.action("leave", {
  label = "Move on",
  help = "The whole party leaves, and the dungeon is won. Whatever is still here stays here.",
  icon = "flag",
  order = 90,
  tags = { "whole-party" },
  learn = "never",

  offered = function(actor)
    return fight.is_hero(actor) and game.dungeon("leave")
  end,

  refuse = function(deed)
    local leave = game.dungeon("leave")
    if not game.holds(leave["if"], { actor = deed.actor }) then
      return leave.not_yet
    end
    return fight.fighting() and "Not in the middle of a fight"
  end,

  run = function(deed)
    game.run(game.dungeon("leave").run, { actor = deed.actor })
    game.finish("victory")
  end,
})

rules.on("spawn", { id = "note-post", target = "monster" }, function(spawn)
  if #game.things("exit") > 0 then
    spawn.target:set("post", spawn.target.at)
  end
end)

---The monsters lose the trail, and go back to where they were.
local function call_off_the_chase()
  for _, creature in ipairs(game.creatures()) do
    if fight.is_hostile(creature) then
      creature:forget()
      creature:put(creature.stats.post or creature.at)
    end
  end
  fight.review()
end

rules.action("retreat", {
  label = "Go back to town",
  help = "The whole party leaves to rest, carrying its fallen. The dungeon stays as it is.",
  icon = "campfire",
  order = 91,
  learn = "never",
  target = "thing",
  reach = "touch",
  tags = { "retreats", "whole-party" },
  needs = { "exit" },
  offered = fight.is_hero,

  refuse = function(deed)
    for _, friend in ipairs(deed.actor:allies()) do
      if game.distance(friend, deed.target) > leaving.TOGETHER then
        return game.text("%s is too far behind", friend)
      end
    end
  end,

  run = function(deed)
    local exit = deed.target
    game.report("retreat", "The party leaves to rest")
    for _, hero in ipairs(fight.party()) do
      if not hero.standing then
        if not fallen.stays_down(hero) then
          hero:set_hp(1)
        end
        hero:put(exit.at)
      end
    end
    call_off_the_chase()
    game.run(exit.stats.haven, { actor = deed.actor, self = exit })
    game.end_round()
  end,
})

return leaving
