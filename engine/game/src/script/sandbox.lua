-- Builds the globals that a pack may use, from a list of what is allowed.
-- It runs before any pack, with Luau's own globals and the engine's bindings.

---@type table<string, table<string, any>>
local engine = ...
local host = engine.host
local raw_next, raw_pcall, raw_tostring = next, pcall, tostring
local raw_format, raw_move, raw_sort = string.format, table.move, table.sort
local MOST_MOVED = 1000000
---A text's length times a pattern's, below which no search takes a time worth minding.
local SHORT_SEARCH = 100000

---@param library table
---@param names string
---@return table
local function only(library, names)
  local allowed = {}
  for name in string.gmatch(names, "%S+") do
    allowed[name] = library[name]
  end
  return allowed
end

-- selene: allow(global_usage)
local luau = _G
local safe = only(luau, engine.allowed._G)
for library, members in raw_next, engine.allowed do
  if library ~= "_G" then
    safe[library] = only(luau[library], members)
  end
end
for name, same_everywhere in raw_next, engine.math do
  safe.math[name] = same_everywhere
end
safe.game, safe.rules = engine.game, engine.rules

---Never shows an address, which would differ from one run to the next.
---@param value any
---@return string
function safe.tostring(value)
  local kind = type(value)
  if kind == "number" then
    return raw_tostring(value + 0)
  elseif kind == "vector" then
    return raw_format("[%d, %d]", value.x, value.y)
  elseif kind == "table" then
    local metatable = getmetatable(value)
    return host.id_of(value)
      or type(metatable) == "table" and metatable.__tostring and metatable.__tostring(value)
      or kind
  end
  return kind == "userdata" and "event" or kind == "function" and kind or raw_tostring(value)
end

local PHRASE = table.freeze({
  __tostring = function(phrase)
    return host.words(phrase)
  end,
  __concat = function(before, after)
    return safe.tostring(before) .. safe.tostring(after)
  end,
})

---A phrase is a plain list, so that it can be stored: true, a template and its parts; or false, a joiner and its items.
---@param template string
---@param ... any
---@return table
function safe.game.text(template, ...)
  if type(template) ~= "string" then
    error("`game.text` takes a template first, as text", 2)
  end
  local phrase = { true, template, ... }
  for index = 3, select("#", ...) + 2 do
    phrase[index] = phrase[index] or false
  end
  return setmetatable(phrase, PHRASE)
end

---@param items any[]
---@param joiner string?
---@return table
function safe.game.list(items, joiner)
  if type(items) ~= "table" or type(joiner or "") ~= "string" then
    error("`game.list` takes a list, and may take a template to join it by", 2)
  end
  return setmetatable(raw_move(items, 1, #items, 3, { false, joiner or "%s, %s" }), PHRASE)
end

---@param template string
---@param ... any
---@return string
function safe.string.format(template, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    local kind = type(values[index])
    if kind == "number" then
      values[index] = values[index] + 0
    elseif kind ~= "string" then
      values[index] = safe.tostring(values[index])
    end
  end
  return raw_format(template, table.unpack(values, 1, values.n))
end

---Luau cannot be interrupted inside its own `move`.
---@param source table
---@param first integer
---@param last integer
---@param ... any
---@return table
function safe.table.move(source, first, last, ...)
  if last - first >= MOST_MOVED then
    error("table.move is limited to " .. MOST_MOVED .. " items")
  end
  return raw_move(source, first, last, ...)
end

---@param a any
---@param b any
---@return boolean
local function is_less(a, b)
  return a < b
end

---Nor inside its own comparison of texts, which may be long.
---@param list table
---@param order function?
function safe.table.sort(list, order)
  raw_sort(list, order or type(list) == "table" and type(list[1]) == "string" and is_less or nil)
end

-- Nor inside a search, which may compare all of the pattern at every place in the text.
for name, search in raw_next, only(string, "find gmatch gsub match split") do
  safe.string[name] = function(text, pattern, ...)
    if type(text) == "string" and type(pattern) == "string" and #text * #pattern > SHORT_SEARCH then
      host.long_search(#text * #pattern)
    end
    return search(text, pattern, ...)
  end
end

local RANKS = { number = 1, string = 2, boolean = 3, vector = 4, table = 5 }

---@param key any
---@return number|string
local function sort_key(key)
  local kind = type(key)
  if kind == "number" or kind == "string" then
    return key
  end
  local stand_in = kind == "boolean" and raw_tostring(key)
    or kind == "vector" and key.y * 2 ^ 20 + key.x
    or host.id_of(key)
  return stand_in or error("a table whose keys are plain tables, functions or events has no order to walk in")
end

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  local key_a, key_b = sort_key(a), sort_key(b)
  if type(a) ~= type(b) then
    return RANKS[type(a)] < RANKS[type(b)]
  end
  return key_a < key_b
end

---Walks in the order of the keys. Luau's own order depends on addresses and on how the table was built.
---@param subject table
---@return function, any?, any?
function safe.pairs(subject)
  if type(subject) ~= "table" then
    error("pairs needs a table, not " .. type(subject))
  end
  local metatable = getmetatable(subject)
  if type(metatable) == "table" and metatable.__pairs then
    return safe.__each(metatable.__pairs(subject))
  end
  local keys, walked = {}, 0
  for key in raw_next, subject do
    keys[#keys + 1] = key
  end
  table.sort(keys, before)
  return function()
    repeat
      walked = walked + 1
    until keys[walked] == nil or rawget(subject, keys[walked]) ~= nil
    if keys[walked] == nil then
      return nil
    end
    return keys[walked], rawget(subject, keys[walked])
  end
end

---@param subject table
---@param last any
---@return any, any
function safe.next(subject, last)
  local least
  for key in raw_next, subject do
    if (last == nil or before(last, key)) and (least == nil or before(key, least)) then
      least = key
    end
  end
  if least == nil then
    return nil
  end
  return least, rawget(subject, least)
end

---The engine puts this around what a `for … in` walks, since Luau would walk a bare table in its own order.
---@param subject any
---@param ... any
---@return any ...
function safe.__each(subject, ...)
  if type(subject) ~= "table" then
    return subject, ...
  end
  local metatable = getmetatable(subject)
  if type(metatable) == "table" and metatable.__call then
    return function(...)
      return subject(...)
    end, ...
  end
  return safe.pairs(subject)
end

---@param ok boolean
---@param ... any
---@return boolean, any ...
local function screened(ok, ...)
  if not ok then
    host.screen_error((...))
  end
  return ok, ...
end

---A spent budget, or a question that a person must answer, cannot be caught.
---@param ... any
---@return boolean, any ...
function safe.pcall(...)
  return screened(raw_pcall(...))
end

---@param body function
---@param handler function
---@param ... any
---@return boolean, any ...
function safe.xpcall(body, handler, ...)
  local results = table.pack(safe.pcall(body, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, (select(2, safe.pcall(handler, results[2])))
end

local MOST_SHOWN = 40

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if type(value) == "string" then
    return raw_format("%q", value)
  elseif type(value) ~= "table" or depth > 0 and host.id_of(value) then
    return safe.tostring(value)
  elseif depth > 2 then
    return "{ … }"
  end
  local parts = {}
  for key, item in safe.pairs(value) do
    if #parts == MOST_SHOWN then
      parts[#parts + 1] = "…"
      break
    end
    parts[#parts + 1] = (key == #parts + 1 and "" or safe.tostring(key) .. " = ") .. show(item, depth + 1)
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---A table is shown with its contents, and a thing or a definition by its id.
---@param ... any
function safe.print(...)
  local values = table.pack(...)
  for index = 1, values.n do
    local value = values[index]
    local is_plain = type(value) == "table" and not host.id_of(value) and not (getmetatable(value) or {}).__tostring
    local is_shown, shown = screened(raw_pcall(is_plain and show or safe.tostring, value, 0))
    values[index] = is_shown and shown or "table"
  end
  host.print(table.concat(values, " "))
end

getmetatable("").__index = safe.string
table.freeze(getmetatable(""))
for _, value in raw_next, safe do
  if type(value) == "table" then
    table.freeze(value)
  end
end

local sandbox = { globals = table.freeze(safe) }

---The globals of one pack.
---@param pack string
---@param settings table
---@return table
function sandbox.environment(pack, settings)
  local globals = table.clone(safe)
  globals._G, globals.settings = globals, settings
  globals.require = function(name)
    return host.require(pack, name)
  end
  globals.storage = table.freeze(setmetatable(
    {},
    table.freeze({
      __index = function(_, key)
        return host.stored(pack, key)
      end,
      __newindex = function(_, key, value)
        host.store(pack, key, value)
      end,
      __pairs = function()
        return safe.pairs(host.stored(pack))
      end,
    })
  ))
  return globals
end

---Runs a line of the console, and gives its results as text.
---@param line function
---@return string
function sandbox.show(line)
  local results = table.pack(line())
  for index = 1, results.n do
    results[index] = show(results[index], 0)
  end
  return table.concat(results, ", ")
end

---@param ... any
---@return any ...
local function left(...)
  host.leave()
  return ...
end

---A function that does the same, and is timed for a profile.
---@param id integer
---@param body function
---@return function
function sandbox.timed(id, body)
  return function(...)
    host.enter(id)
    return left(body(...))
  end
end

-- What a test does to its scene.

---@param subject any
---@param key any
---@return any
function sandbox.index(subject, key)
  return (subject or safe)[key]
end

---@param body function
---@param ... any
---@return any ...
function sandbox.call(body, ...)
  return body(...)
end

sandbox.require, sandbox.stored = host.require, host.stored

return sandbox
