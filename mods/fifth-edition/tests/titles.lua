-- A title that is not written out never reaches a translator.

test("every trait, skill, class, condition and type of damage has its title written out", function(t)
  local scene = t:scene({ map = "H", cast = { H = "fighter-1" } })
  local written, ids = {}, {}
  for _, group in pairs(scene:require("fifth-edition.rules.titles")) do
    for _, title in ipairs(group) do
      written[title] = true
    end
  end
  for _, named in ipairs({
    scene:require("fifth-edition.traits.catalogue").FIELDS,
    scene:require("fifth-edition.rules.abilities").SKILLS,
    scene:require("fifth-edition.classes.tables").CLASSES,
  }) do
    for id in pairs(named) do
      table.insert(ids, id)
    end
  end
  for _, module in ipairs({ "fifth-edition.rules.conditions", "fifth-edition.rules.damage-types" }) do
    for _, id in ipairs(scene:require(module).ALL) do
      table.insert(ids, id)
    end
  end
  local title, missing = scene:require("fifth-edition.rules.words").title, {}
  for _, id in ipairs(ids) do
    missing[#missing + 1] = not written[title(id)] and id or nil
  end
  t:equal(missing, {})
end)
