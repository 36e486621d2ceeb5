-- The globals of a pack's tests. They run in a Lua state of their own, and reach each scene's game through handles.

---@type table<string, function>
local host = ...
local tests = {}
---The scene that `game` refers to: the last one opened.
---@type integer?
local latest

---@param value any
---@return string
local function show(value)
  if type(value) == "string" then
    return string.format("%q", value)
  end
  return host.show(value)
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if type(a) == "vector" and type(b) == "table" then
    return a.x == b[1] and a.y == b[2]
  elseif type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in pairs(a) do
    if not same(value, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---@param cause string
---@param note string?
local function fail(cause, note)
  error(note and tostring(note) .. ": " .. cause or cause, 0)
end

local t = {}

---@param actual any
---@param expected any
---@param note string?
function t.equal(_, actual, expected, note)
  if not same(actual, expected) then
    fail("expected " .. show(expected) .. ", got " .. show(actual), note)
  end
end

---@param value any
---@param note string?
function t.ok(_, value, note)
  if not value then
    fail("expected something true, got " .. show(value), note)
  end
end

---@param actual number
---@param expected number
---@param note string?
function t.near(_, actual, expected, note)
  if not (math.abs(actual - expected) <= 1e-9) then
    fail("expected " .. show(expected) .. ", got " .. show(actual), note)
  end
end

---@param body function
---@param words string?
function t.fails(_, body, words)
  local ok, message = pcall(body)
  if ok then
    fail("expected an error, and there was none")
  elseif words and not string.find(tostring(message), words, 1, true) then
    fail("expected an error with " .. show(words) .. ", got " .. show(tostring(message)))
  end
end

local VERBS = {
  "dice",
  "answer",
  "choose",
  "end_turn",
  "bot",
  "go_on",
  "options",
  "forecast",
  "events",
  "panels",
  "require",
  "storage",
}

---@param spec table
---@return table
function t.scene(_, spec)
  local number, scene = host.open(spec), {}
  latest = number
  for _, verb in ipairs(VERBS) do
    scene[verb] = function(_, ...)
      return host.request(number, verb, ...)
    end
  end
  scene.game = host.request(number, "index", nil, "game")
  local go_on = scene.go_on
  -- The next dungeon of a campaign has a Lua state of its own.
  function scene.go_on()
    go_on()
    scene.game = host.request(number, "index", nil, "game")
  end
  return setmetatable(scene, {
    __index = function(_, id)
      return scene.game.thing(id)
    end,
  })
end

-- With a dot, `t.ok(false, "note")` would pass.
for name, method in pairs(table.clone(t)) do
  t[name] = function(self, ...)
    if self ~= t then
      fail("call it with a colon, as in `t:" .. name .. "(…)`")
    end
    return method(self, ...)
  end
end

local globals = {}
local ALLOWED =
  "assert error ipairs math next pairs pcall select setmetatable string table tonumber tostring type unpack utf8"
for name in string.gmatch(ALLOWED, "%S+") do
  -- selene: allow(global_usage)
  globals[name] = _G[name]
end
rawset(math, "random", nil)
-- Luau cannot be interrupted inside a search, so each is paid for beforehand.
for name in string.gmatch("find gmatch gsub match split", "%S+") do
  local search = string[name]
  rawset(string, name, function(text, pattern, ...)
    if type(text) == "string" and type(pattern) == "string" then
      host.search(#text * #pattern)
    end
    return search(text, pattern, ...)
  end)
end

---@param name string
---@param body fun(t: table)
function globals.test(name, body)
  if type(name) ~= "string" or type(body) ~= "function" then
    error('write a test as test("what it shows", function(t) … end)', 0)
  end
  table.insert(tests, { name = name, body = body })
end

---@param ... any
function globals.print(...)
  local words = {}
  for index = 1, select("#", ...) do
    words[index] = host.show((select(index, ...)))
  end
  host.print(table.concat(words, " "))
end

local modules = {}

---@param name string
---@return any
function globals.require(name)
  if modules[name] == nil then
    modules[name] = host.load(name, globals)() or true
  end
  return modules[name]
end

globals.game = setmetatable({}, {
  __index = function(_, key)
    if not latest then
      error("`game` is the game of the last scene, so open one first with t:scene", 0)
    end
    return host.request(latest, "index", nil, "game")[key]
  end,
})

---Runs a function, and gives the line of the test file at which it failed, with the cause.
---@param body function
---@return string?, integer?, any
local function attempt(body)
  local chunk, line
  latest = nil
  local ok, cause = xpcall(body, function(raised)
    chunk, line = host.where()
    return raised
  end, t)
  if not ok then
    return chunk or "", line or 1, cause
  end
end

return globals, tests, attempt
