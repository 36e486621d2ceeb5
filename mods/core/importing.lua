-- no text
-- Furnishes a map from another tool with core's doors, traps, stairs and water.

---@alias Feature { sort: string, at: Square, edge: string?, is: string?, name: string?, description: string?, [string]: boolean? }

---@param found Feature
---@return table
local function door(found)
  if found.window then
    return { is = "core:window" }
  end
  local lock
  if found.locked then
    lock = { pick = "normal", force = "hard" }
  elseif found.stuck or found.portcullis then
    lock = { force = "normal" }
  end
  local sort = "core:door"
  if found.secret then
    sort = "core:secret-door"
  elseif found.double then
    sort = "core:double-door"
  end
  return {
    is = sort,
    name = found.portcullis and "Portcullis" or nil,
    icon = found.portcullis and "gate" or nil,
    open = found.open,
    lock = lock,
  }
end

---@type table<string, fun(found: Feature): table>
local FURNISH = {
  door = door,
  trap = function(found)
    return { is = "core:trap", name = found.name, find = "normal", disarm = "normal", run = { { damage = "d6" } } }
  end,
  ["stairs-up"] = function()
    return { is = "core:stairs", name = "Stairs up" }
  end,
  ["stairs-down"] = function()
    return { is = "core:stairs", name = "Stairs down" }
  end,
  thing = function(found)
    return { is = found.is }
  end,
}

---@param survey { story: string?, water: boolean, goal: Square?, features: Feature[], notes: table[] }
---@return table
rules.importer(function(survey)
  local things, triggers, has_traps, goal_is_marked = {}, {}, false, false
  for _, found in ipairs(survey.features) do
    local thing = FURNISH[found.sort](found)
    thing.at, thing.edge, thing.description = found.at, found.edge, found.description
    things[#things + 1] = thing
    has_traps, goal_is_marked = has_traps or found.sort == "trap", goal_is_marked or found.at == survey.goal
  end
  if survey.story then
    triggers[1] = { id = "story", when = "start", run = { { say = survey.story } } }
  end
  for index, note in ipairs(survey.notes) do
    triggers[#triggers + 1] = { id = "note-" .. index, when = { entered = note.area }, run = { { say = note.text } } }
  end
  local warnings = { has_traps and "every trap deals d6, with normal checks to find and disarm it" or nil }
  if survey.goal then
    if not goal_is_marked then
      things[#things + 1] = { is = "core:goal", at = survey.goal }
    end
    local run = { { say = "You have found the way through." }, { finish = "victory" } }
    triggers[#triggers + 1] = { id = "goal", when = { entered = survey.goal }, run = run }
    local advice = "reaching %s wins; change the trigger `goal` for another ending"
    warnings[#warnings + 1] = advice:format(tostring(survey.goal))
  end
  return {
    description = survey.story,
    legend = survey.water and { ["~"] = "core:shallows" } or nil,
    things = #things > 0 and things or nil,
    triggers = #triggers > 0 and triggers or nil,
    warnings = warnings,
  }
end)
