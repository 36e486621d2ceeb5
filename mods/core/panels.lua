-- Panels of meters and tracks that content files describe, beside the board or on character sheets.

local context = require("core.triggers.context")
local gear = require("core.gear")

rules.kind("panels", {
  help = "Figures, meters and tracks to show under one title, which is its `name`.",
  fields = {
    sheets = {
      type = "tags",
      help = "It is on the sheets of creatures with one of these tags, and not beside the board.",
    },
    ["if"] = { type = "conditions", help = "It is shown only while these hold." },
    secret = { type = "flag", help = "Only the referee sees it." },
    parts = {
      type = "list",
      required = true,
      help = "With `max` a part is a meter, with `steps` a track, and with neither a plain figure.",
      of = context.record(nil, {
        label = { type = "text", required = true },
        count = { type = "word", role = "reads", help = "It shows this count." },
        field = { type = "word", role = "reads", help = "It shows this field of the sheet's creature." },
        max = { type = "either", of = { "whole", "word" }, help = "A number, or another field." },
        steps = { type = "list", of = "text" },
        color = "color",
        help = "text",
      }),
    },
  },
})

---@param actor Thing?
---@param field string
---@return any
local function figure(actor, field)
  if actor and (field == "hp" or field == "max_hp") then
    return actor[field] or 0
  end
  return actor and actor.stats[field] or 0
end

---@param panel Definition
---@param actor Thing?
local function show(panel, actor)
  if not game.holds(panel.stats["if"], { actor = actor }) then
    return
  end
  local parts = {}
  for index, part in ipairs(panel.stats.parts) do
    local max = type(part.max) == "string" and figure(actor, part.max) or part.max
    local value = part.count and storage["count " .. part.count] or part.field and figure(actor, part.field) or 0
    parts[index] =
      { label = part.label, value = value, max = max, steps = part.steps, color = part.color, help = part.help }
  end
  game.panel({ title = panel.name, parts = parts, seen_by = panel.stats.secret and "referee" or nil })
end

for _, stage in ipairs({ "table", "sheet" }) do
  rules.on("status", { id = stage .. "-panels", stage = stage }, function(status)
    for _, panel in ipairs(game.defs("panels")) do
      local sheets = panel.stats.sheets
      if stage == "table" and not sheets or stage == "sheet" and gear.has_any(status.actor, sheets) then
        show(panel, status.actor)
      end
    end
  end)
end
