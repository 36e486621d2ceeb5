-- Declares the tricks. A creature has the one whose name is among its tags.
--
-- Each comes with the plain way to play it, which the tactic `by-the-book` follows and no other bot sees.

local core = require("core")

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

---Has the book walk to the square that scores most, before it strikes.
---@param tag string
---@param score fun(square: Square, actor: Thing, foe: Thing): number|boolean
function trick.square(tag, score)
  table.insert(book, function(actor, foes)
    if not (actor.tags[tag] and foes[1]) then
      return
    end
    ---@param square Square
    ---@return number
    local function points(square)
      local given = score(square, actor, foes[1])
      return tonumber(given) or given and 1 or 0
    end
    local best = actor.at --[[@as Square]]
    for _, square in ipairs(actor:reach(core.stride(actor) or 0)) do
      best = points(square) > points(best) and square or best
    end
    if best ~= actor.at then
      return "move", best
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

---Has the book give some advice of a trick's own.
---@param advice Tactic
function trick.advise(advice)
  table.insert(book, advice)
end

-- A creature that `owes` has no blow in its next turn.
rules.on("turn", { stage = "before", actor = "hero" }, function(turn)
  if turn.actor.stats.owes then
    turn.actor:set("owes", nil)
    turn.actor:set("acted", true)
  end
end)

rules.define("tactics", "by-the-book", {
  description = "Takes its trick when that is plainly wise, and strikes the first foe, or one with the tag `first`.",
  choose = function(actor, foes)
    for _, advise in ipairs(book) do
      local action, target = advise(actor, foes)
      if action then
        return action, target
      end
    end
    local foe = foes[1]
    for _, other in ipairs(foes) do
      foe = other.tags.first and other or foe
    end
    for _, action in ipairs(foe and { "attack", "shoot" } or {}) do
      if actor:can(action, foe) then
        return action, foe
      end
    end
    return "end-turn"
  end,
})

return trick
