-- Declares the tricks. A creature has the one whose name is among its tags.
--
-- Each comes with the plain way to play it, which the tactic `by-the-book` follows and no other bot sees.

local trick = {}

---@type Tactic[]
local book = {}

---@class Trick
---@field of string? The tag of those who have it, if that is not its name.
---@field on "foe"|"friend"|nil Whom it is aimed at.
---@field free boolean? It leaves time for a blow.
---@field once boolean?
---@field can (fun(actor: Thing, target: Thing): any)?
---@field wise (boolean|fun(foes: Thing[], target: Thing?): any)? Whether the book takes it whenever it can.
---@field run fun(actor: Thing, target: Thing)

---@param name string
---@param declared Trick
function trick.action(name, declared)
  local tag = declared.of or name
  rules.action(name, {
    has = tag,
    target = declared.on and "thing",
    tags = not declared.free and "main" or nil,
    refuse = function(deed)
      local actor, target = deed.actor, deed.target
      return declared.on and (target == actor or not target.standing or actor:is_foe(target) ~= (declared.on == "foe"))
        or declared.once and actor.stats.used
        or declared.can and not declared.can(actor, target)
    end,
    run = function(deed)
      deed.actor:set("used", declared.once)
      declared.run(deed.actor, deed.target)
    end,
  })
  table.insert(book, function(actor, foes)
    local wise = actor.tags[tag] and declared.wise
    for _, target in ipairs(declared.on and game.creatures() or { false }) do
      if wise and (wise == true or wise(foes, target or nil)) and actor:can(name, target or nil) then
        return name, target or nil
      end
    end
  end)
end

---@param actor Thing
---@param text string
---@param wise boolean What the book answers.
---@return boolean
function trick.ask(actor, text, wise)
  local function advice()
    return wise
  end
  local is_by_the_book = actor.stats.tactics[1] == game.def("by-the-book")
  return game.ask({ actor = actor, text = text, bot = is_by_the_book and advice or nil })
end

---@param target Thing
---@param amount integer
function trick.hurt(target, amount)
  game.damage({ target = target, amount = amount })
end

---Adds one to a count, and gives it.
---@param thing Thing
---@return integer
function trick.count(thing)
  thing:set("count", (thing.stats.count or 0) + 1)
  return thing.stats.count
end

-- A creature that `owes` has no blow in its next turn.
rules.on("turn", { stage = "before", actor = "hero" }, function(turn)
  if turn.actor.stats.owes then
    turn.actor:set("owes", nil)
    turn.actor:set("acted", true)
  end
end)

rules.define("tactics", "by-the-book", {
  description = "Takes its trick when that is plainly wise, steps out of a shadow, and strikes the first foe.",
  choose = function(actor, foes)
    for _, advise in ipairs(book) do
      local action, target = advise(actor, foes)
      if action then
        return action, target
      end
    end
    if game.things_at(actor.at, "shadow")[1] and actor:reach(1)[1] then
      return "move", actor:reach(1)[1]
    elseif foes[1] and actor:can("attack", foes[1]) then
      return "attack", foes[1]
    end
    return "end-turn"
  end,
})

return trick
