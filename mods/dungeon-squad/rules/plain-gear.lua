-- What plain gear can do besides adding die sizes: be used at the right moment, soften a wound, or bring in gold.

local core = require("core")

rules.fields("items", {
  usable = {
    type = "list",
    of = {
      type = "record",
      fields = {
        ["if"] = { type = "conditions", required = true },
        ["else"] = { type = "text", required = true, help = "Why it is greyed out otherwise." },
      },
    },
    help = "What must hold before it can be used, with its bearer as the actor.",
  },
  once_an_adventure = { type = "flag", help = "It is `reusable`, but only once in each adventure." },
  wards = {
    type = "map",
    of = "whole",
    help = "Points off its bearer's wounds, by a tag of the wound or of the attacker, such as `{ fire: 1 }`.",
  },
  earns = { type = "whole", min = 1, help = "The gold that it brings its bearer when an adventure is won." },
})

rules.on("action", { id = "gear-is-usable", stage = "allow", tag = "use" }, function(deed)
  local stats = deed.with and deed.with.stats or {}
  if stats.used_this_adventure then
    deed:cancel("Once an adventure")
    return
  end
  for _, need in ipairs(stats.usable or {}) do
    if not game.holds(need["if"], { actor = deed.actor }) then
      deed:cancel(need["else"])
      return
    end
  end
end)

rules.condition("anyone-hurt", {
  help = "Someone in the party is short of hit points.",
  wording = "someone in the party is hurt",
  run = function()
    for _, member in ipairs(core.party()) do
      if member.hp and member.hp < member.max_hp then
        return true
      end
    end
    return false
  end,
})

rules.on("use", { id = "gear-is-used" }, function(use)
  local item = use.with --[[@as Thing?]]
  if item and item.stats.once_an_adventure then
    item:set("used_this_adventure", true)
  end
end)

rules.on("dungeon", { id = "gear-is-fresh", stage = "start" }, function()
  for _, member in ipairs(core.party()) do
    for _, item in ipairs(member.inventory) do
      item:set("used_this_adventure", nil)
    end
  end
end)

-- The key makes a second of a kind no better than the first.
rules.on("damage", { id = "wards", stage = "reduce", target = "hero" }, function(hit)
  for _, item in ipairs(hit.target.inventory) do
    for tag, points in pairs(item.stats.wards or {}) do
      if hit.tags[tag] or hit.actor and hit.actor.tags[tag] then
        hit:add(-points, item.name, { key = item.is })
      end
    end
  end
end)

rules.on("dungeon", { id = "earnings", stage = "after" }, function(dungeon)
  for _, hero in ipairs(dungeon.id == "victory" and core.heroes() or {}) do
    local paid = {}
    for _, item in ipairs(hero.inventory) do
      if item.stats.earns and not paid[item.is] then
        paid[item.is] = true
        hero:set("gold", hero:base("gold") + item.stats.earns)
        game.report("reward", "%s makes %s gold with: %s", hero, item.stats.earns, item)
      end
    end
  end
end)
