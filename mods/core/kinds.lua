-- The kinds of content that every dungeon game has. A rule set adds its own figures with `rules.fields`.

---@param help string
---@return Field
local function difficulty(help)
  return { type = "either", of = { "whole", { options = { "easy", "normal", "hard" } } }, help = help }
end

rules.kind("heroes", {
  base = "creature",
  help = "Someone a player can be.",
  defaults = { side = "heroes", tags = { "creature", "hero" }, icon = "account", tactics = { "adventure" } },
  fields = {
    xp = { type = "whole", min = 0, default = 0, help = "Experience so far." },
    gold = { type = "whole", min = 0, default = 0, help = "Gold in hand." },
  },
})

rules.kind("monsters", {
  base = "creature",
  help = "A creature that the referee plays.",
  defaults = { side = "monsters", tags = { "creature", "monster" }, icon = "skull", tactics = { "shoot", "close-in" } },
})

rules.fields("creature", {
  speed = { type = "whole", min = 0, default = 6, help = "Squares in one move." },
  turn_parts = { type = "whole", min = 1, default = 2, help = "How many moves and actions make its turn." },
  weapons = {
    type = "list",
    of = { type = "id", kind = "items" },
    default = { "bare-hands" },
    role = "gear",
    help = "What it always has to fight with.",
  },
  damage = { type = "dice", default = 1, help = "Its melee damage, for a weapon that has none of its own." },
  ranged_damage = { type = "dice", help = "Likewise at range. Left out, it is `damage`." },
  spells = {
    type = "list",
    of = {
      type = "record",
      short = "spell",
      fields = { spell = { type = "id", kind = "spells", required = true }, uses = { type = "whole", default = 1 } },
    },
    help = "The spells that it knows, and how often it can cast each between rests.",
  },
  reads = { type = "tags", help = "It can use a scroll whose spell has one of these tags." },
  tactics = { type = "list", of = { type = "id", kind = "tactics" }, help = "What its bot tries, in order." },
})

rules.kind("counters", {
  base = "counter",
  help = "Something on the board that is not a creature: a door, a chest, a lever.",
  defaults = { tags = { "counter" }, icon = "cube-outline" },
  fields = {
    open = { type = "flag", help = "It starts open." },
    sealed = { type = "flag", role = "sealed", help = "Only a trigger can open it." },
    open_icon = { type = "word", help = "Its icon once it is open." },
    lock = {
      type = "record",
      fields = {
        pick = difficulty("To pick it. Left out, it cannot be."),
        force = difficulty("To break it. Left out, it cannot be."),
        key = { type = "id", kind = "items", help = "The item that opens it." },
      },
      role = "lock",
      help = "Its lock.",
    },
    search = difficulty("The search that it takes before it can be opened."),
    listen = difficulty("To hear what is behind it."),
    sounds = { type = "steps", help = "What a successful listener gets." },
    loot = { type = "steps", help = "What whoever opens it gets, besides its `inventory`." },
  },
})

rules.fields("thing", {
  examine = { type = "steps", help = "What examining it does. A creature can be examined once it has fallen." },
  reusable = { type = "flag", help = "It can be examined or used again and again." },
})

rules.kind("traps", {
  base = "trap",
  help = "It springs on a hero who steps on it, or who opens the door or chest on its square.",
  defaults = { tags = { "trap" }, roles = { "trap" }, hidden = true, hazard = 20, icon = "alert-octagram" },
  fields = {
    find = difficulty("To find it. Left out, any search does."),
    disarm = difficulty("To disarm it. Left out, it cannot be."),
    radius = { type = "whole", min = 0, help = "It strikes every creature this near, not just whoever set it off." },
  },
})

rules.kind("items", {
  base = "item",
  help = "Something to carry. A weapon has the tag `melee-weapon` or `ranged-weapon`.",
  defaults = { tags = { "item" }, icon = "bag-personal" },
  fields = {
    use = { type = "steps", help = "What using it does. It is then used up, unless it is `reusable`." },
    spell = { type = "id", kind = "spells", help = "It is a scroll of this spell." },
    damage = { type = "dice", help = "A weapon's damage. Left out, it is its wielder's." },
    min_range = { type = "whole", min = 1, help = "A ranged weapon cannot hit anything nearer." },
    range = { type = "whole", min = 1, help = "A ranged weapon cannot hit anything farther." },
  },
})

rules.kind("spells", {
  help = "Something to cast. Its steps run once for each target.",
  defaults = { tags = { "spell", "magic" }, icon = "auto-fix" },
  fields = {
    aim = {
      options = { "self", "ally", "foe", "allies", "foes" },
      default = "foe",
      help = "Whom it is cast on. `allies` and `foes` take in every one in play, the caster among the allies.",
    },
    touch = { type = "flag", help = "Its target must be next to the caster, not just in sight." },
    spares = { type = "tags", help = "It cannot be cast on anything with one of these tags." },
    run = { type = "steps", required = true, help = "What it does." },
    purpose = { options = { "heal", "harm", "boost", "hinder" }, help = "When a bot should cast it." },
  },
})

rules.kind("tables", {
  help = "A list of results, to roll on or to draw from like a deck.",
  fields = {
    rows = {
      type = "list",
      required = true,
      of = { type = "record", fields = { weight = { type = "whole", min = 1, default = 1 }, run = "steps" } },
      help = "Each result. Its weight is its faces of the die, or its cards in the deck.",
    },
  },
})

rules.kind("tactics", {
  help = "One thing that a bot knows how to do. Write one in Lua with `rules.define`.",
  fields = {
    choose = {
      type = "function",
      required = true,
      help = "Given the actor and its known foes, gives an action, its target and what with; or nothing, to pass.",
    },
  },
})

rules.fields("dungeon", {
  victory = { options = { "all-defeated" }, role = "ends-game", help = "A way to win that needs no trigger." },
})

return { difficulty = difficulty }
