-- The kinds of content that every dungeon game has. A rule set adds its own figures with `rules.fields`.

---@param help string
---@param suits string? The tag of the things for which the editor shows it from the start.
---@return Field
local function difficulty(help, suits)
  return {
    type = "either",
    suits = suits,
    of = { "whole", { options = { "easy", "normal", "hard" }, role = "difficulties" } },
    help = help,
  }
end

local SHAPE = {
  type = "record",
  short = "form",
  fields = {
    form = {
      options = { "line", "cone", "ray", "burst", "wedge", "sphere", "cube", "wave", "around" },
      required = true,
      help = "A `ray` starts in front of its user, and runs straight on or along a forward diagonal.",
    },
    length = { type = "whole", min = 1, max = 100, default = 24 },
    width = { type = "whole", min = 1, help = "A cone grows no wider than this." },
    foes_only = { type = "flag", help = "It passes its user's friends by." },
  },
  help = "It catches everyone in this shape, and not only its target.",
}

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
  defaults = { side = "monsters", tags = { "creature", "monster" }, icon = "skull" },
})

rules.fields("creature", {
  speed = { type = "whole", min = 0, default = 6, help = "Squares in one move." },
  turn_parts = { type = "whole", min = 1, default = 2, help = "How many moves and actions make its turn." },
  moves = { type = "whole", min = 0, help = "At most this many of those parts may be moves." },
  attacks_per_action = {
    type = "whole",
    min = 1,
    help = "How many blows or shots its main action gives. Left out, one.",
  },
  bonus_actions_per_turn = {
    type = "whole",
    min = 0,
    help = "How many deeds with the tag `bonus-action` it may take besides its turn's parts.",
  },
  reactions_per_turn = { type = "whole", min = 0, help = "How often it may react between its turns. Left out, once." },
  spell_slots = {
    type = "list",
    of = "whole",
    help = "Its slots of each level from 1, for spells with a `slot_level`.",
  },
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
  powers = { type = "list", of = { type = "id", kind = "powers" }, help = "Its special attacks." },
  facing = { options = { "north", "east", "south", "west" }, help = "Where its rays go. Left out, south." },
  mobile = { type = "flag", help = "It may go on with a move after it has acted." },
  ground = { type = "area", help = "Where the tactic `hold-ground` fights from." },
  route = { type = "list", of = "square", help = "The corners of the round that the tactic `patrol` walks." },
  tactics = { type = "list", of = { type = "id", kind = "tactics" }, help = "Its bot's orders, the first first." },
})

rules.kind("counters", {
  base = "counter",
  help = "Something on the board that is not a creature: a door, a chest, a lever.",
  defaults = { tags = { "counter" }, icon = "cube-outline" },
  fields = {
    open = { type = "flag", wording = "It starts open", help = "It starts open." },
    sealed = {
      type = "flag",
      role = "sealed",
      suits = "openable",
      wording = "It cannot be opened by hand",
      help = "Only a lever or a trigger can open it.",
    },
    open_icon = { type = "word", role = "icon", help = "Its icon once it is open." },
    lock = {
      type = "record",
      fields = {
        pick = difficulty("To pick it. Left out, it cannot be."),
        force = difficulty("To break it. Left out, it cannot be."),
        key = { type = "id", kind = "items", suits = "key", help = "The item that opens it." },
      },
      role = "lock",
      suits = "openable",
      example = { pick = "normal", force = "hard" },
      help = "Its lock.",
    },
    listen = difficulty("To hear what is behind it."),
    sounds = {
      type = "steps",
      wording = "When a hero listens, and succeeds",
      help = "What a successful listener gets.",
    },
    opens = {
      type = "list",
      of = { type = "thing", suits = "openable" },
      role = "opens",
      suits = "switch",
      wording = "It opens {value}",
      help = "The doors and chests that open when it is used.",
    },
    haven = {
      type = "steps",
      wording = "While the party is away",
      help = "What happens while the party is away through this `exit`.",
    },
  },
})

rules.fields("thing", {
  examine = {
    type = "steps",
    wording = "When it is examined",
    suits = "handout",
    help = "What examining it does. A creature can be examined once it has fallen.",
  },
  verb = { type = "text", help = "What examining it is called, such as `Pull`." },
  slow = { type = "flag", help = "Examining it takes a whole turn." },
  each_hero = { type = "flag", help = "Every hero may examine it once." },
  talk = { type = "steps", wording = "When it is spoken to", help = "What speaking to it does." },
  reusable = { type = "flag", help = "It can be examined, spoken to or used again and again." },
  search = difficulty("The search that it takes before it opens, or gives up what it holds."),
  loot = {
    type = "steps",
    wording = "When it is opened or searched",
    help = "What whoever opens or searches it gets, besides its `inventory`.",
  },
  disarm = difficulty("To disarm it. Left out, it cannot be. Anything but a trap is then defeated.", "trap"),
  worth = {
    type = "whole",
    min = 0,
    wording = "It is worth {value} XP",
    help = "The experience that the heroes share when it is overcome.",
  },
  when_defeated = { type = "steps", wording = "When it falls", help = "What happens as it falls." },
})

rules.fields("terrain", {
  enter = {
    type = "steps",
    wording = "When a hero steps on it",
    help = "What it does to a hero who steps on it, and to anyone who is pushed there.",
  },
  linger = {
    type = "steps",
    wording = "When a hero ends a turn on it",
    help = "What it does to a hero who ends a turn on it.",
  },
})

rules.kind("traps", {
  base = "trap",
  help = "It springs on a hero who steps on it, or who opens the door or chest on its square.",
  defaults = { tags = { "trap" }, roles = { "trap" }, hidden = true, hazard = 20, icon = "alert-octagram" },
  fields = {
    find = difficulty("To find it. Left out, any search does.", "trap"),
    touchy = { type = "flag", wording = "A failed search springs it", help = "A failed search for it sets it off." },
    jams = {
      type = "flag",
      wording = "If it guards a door or a chest, that stays shut the time that it springs",
      help = "When it springs, its door or chest stays shut until it is tried again.",
    },
    area = {
      type = "area",
      wording = "It strikes everyone in {value}",
      help = "It strikes every creature here, and nobody else.",
    },
    spares = { type = "tags", help = "It does not strike anything with one of these tags." },
    radius = {
      type = "whole",
      min = 0,
      wording = "It strikes everyone within {value} square(s)",
      help = "It strikes every creature this near, not just whoever set it off.",
    },
  },
})

rules.kind("items", {
  base = "item",
  help = "Something to carry. A weapon has the tag `melee-weapon` or `ranged-weapon`.",
  defaults = { tags = { "item" }, icon = "bag-personal" },
  fields = {
    use = {
      type = "steps",
      wording = "When it is used",
      help = "What using it does. It is then used up, unless it is `reusable`.",
    },
    found = { type = "steps", wording = "When it is found", help = "What happens when the party comes across it." },
    gold = { type = "whole", min = 1, help = "When it is found, the heroes share this much gold in its place." },
    price = { type = "whole", min = 0, help = "What a shop asks for it." },
    shelf = { type = "text", default = "Other goods", help = "The heading that it stands under in a shop." },
    sold_if = { type = "conditions", help = "A shop offers it only if these hold, with the buyer as the actor." },
    bought = { type = "steps", help = "It is a service: buying it runs these steps, and gives nothing to carry." },
    recommended = { type = "either", of = { "flag", "conditions" }, help = "A bot buys it, if any conditions hold." },
    counts_as = { type = "id", kind = "items", help = "Its bearer fights with it as with this other weapon." },
    differs_by = { type = "tags", help = "Fields that tell two of it apart, so that lists offer both." },
    slot = {
      type = "word",
      help = "Of the items with one slot, only one counts: that of the highest `grade`, unless a player picks another.",
    },
    grade = { type = "whole", default = 0, help = "How good it is, among the items of its slot." },
    only_for = { type = "tags", help = "It counts only for a bearer with one of these tags." },
    not_for = { type = "tags", help = "It counts for no bearer with one of these tags." },
    spell = {
      type = "id",
      kind = "spells",
      help = "It is a scroll of this spell. Casting uses it up, unless it is `reusable`.",
    },
    damage = { type = "dice", help = "A weapon's damage. Left out, it is its wielder's." },
    min_range = { type = "whole", min = 1, help = "A ranged weapon cannot hit anything nearer." },
    range = { type = "whole", min = 1, help = "A ranged weapon cannot hit anything farther." },
  },
})

rules.kind("spells", {
  help = "Something to cast. Its steps act on everyone that it is cast on.",
  defaults = { tags = { "spell", "magic" }, icon = "auto-fix" },
  fields = {
    aim = {
      options = { "self", "ally", "foe", "allies", "foes", "point" },
      default = "foe",
      help = "Whom it is cast on. `allies` is all in play, the caster among them, `foes` all in sight, and `point` a square.",
    },
    max_range = {
      type = "whole",
      min = 1,
      max = 100,
      help = "How far off its target may be. Left out, a `point` is within 12.",
    },
    slot_level = {
      type = "whole",
      min = 0,
      help = "It costs one of the `spell_slots`, of this level or higher. 0 is free.",
    },
    per_level = { type = "steps", help = "What it also does, once for each level that its slot is higher." },
    touch = { type = "flag", help = "Its target must be next to the caster, not just in sight." },
    spreads = {
      type = "whole",
      min = 1,
      max = 30,
      help = "Aimed at `foes`, it also reaches those out of sight, this many squares round corners.",
    },
    shape = SHAPE,
    spares = { type = "tags", help = "It cannot be cast on anything with one of these tags." },
    run = { type = "steps", required = true, help = "What it does." },
    purpose = {
      options = { "heal", "harm", "boost", "hinder", "prepare" },
      help = "What it is for. Bots cast a `boost` or a `prepare` before they open a door, where they can rest.",
    },
  },
})

rules.kind("powers", {
  help = "A special attack on a foe in sight.",
  defaults = { tags = { "power" }, icon = "lightning-bolt" },
  fields = {
    shape = SHAPE,
    uses = { type = "whole", min = 1, help = "How often it can be used. Left out, without limit." },
    per = { options = { "fight", "dungeon" }, default = "fight", help = "Its `uses` come back when this is over." },
    run = { type = "steps", required = true, help = "What it does." },
  },
})

rules.kind(
  "difficulties",
  { help = "What the editor and a printed key call `easy`, `normal` and `hard`. Patch their names." }
)

rules.kind("routines", {
  help = "Steps with a name, for the step `do`.",
  fields = { run = { type = "steps", required = true } },
})

rules.kind("tables", {
  help = "A list of results, to roll on or to draw from like a deck.",
  fields = {
    rows = {
      type = "list",
      required = true,
      of = {
        type = "record",
        wording = "Weight {weight}[, if {if}]",
        fields = { weight = { type = "whole", min = 1, default = 1 }, ["if"] = "conditions", run = "steps" },
      },
      help = "Each result. Its weight is its faces of the die, or its cards. If its `if` fails, another is taken.",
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
  victory = {
    options = { "all-defeated" },
    wording = "The party wins when no foe is left",
    role = "ends-game",
    help = "A way to win that needs no trigger. To make a boss the goal, tick Win when it falls on that monster.",
  },
  leave = {
    type = "record",
    fields = {
      ["if"] = "conditions",
      not_yet = { type = "text", default = "There is more to do here", help = "Why it is greyed out until then." },
      run = "steps",
    },
    role = "ends-game",
    wording = "The party wins by moving on[, once {if}. Until then it is told “{not_yet}”]",
    help = "Lets the party end the dungeon when it likes, once the conditions hold.",
  },
})

-- What core keeps on things as the game goes on, so that no other pack takes the names.
rules.state("thing", {
  acted = "flag",
  disarmed = "flag",
  engaged = "flag",
  examined = "any",
  exit = "any",
  familiar = "flag",
  heard = "any",
  moves_made = "whole",
  overcome = "word",
  parts = "whole",
  post = "square",
  refused = "flag",
  searched = "any",
  shared_rolls = "any",
  steps = "whole",
  surprised_in = "whole",
  talked = "any",
})

return { difficulty = difficulty, SHAPE = SHAPE }
