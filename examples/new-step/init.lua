-- A new step, `drain`, that YAML can use wherever steps go. From the fields' types and help, `delvekit check` finds
-- mistakes and the editor makes a form.

local core = require("core")

rules.step("drain", {
  help = "Hurt creatures, and heal another by as much as they lose.",
  value = {
    type = "record",
    short = "amount", -- so `drain: d4` is enough
    fields = {
      amount = { type = "dice", required = true, help = "The damage to each." },
      who = core.WHO,
      into = { type = "thing", help = "The creature that is healed. Left out, none is." },
    },
  },

  ---@param drain { amount: Dice, who: any, into: string? }
  ---@param about Context
  run = function(drain, about)
    local lost = 0
    for _, victim in ipairs(core.who(drain.who, about)) do
      local before = victim.hp
      if before then -- a door has no hit points
        game.damage({ target = victim, amount = drain.amount, tags = { "magic" } })
        lost = lost + before - victim.hp
      end
    end
    local drinker = drain.into and core.who(drain.into, about)[1] -- a `thing` field holds an id
    if drinker and drinker.standing then
      drinker:heal(lost)
    end
  end,
})
