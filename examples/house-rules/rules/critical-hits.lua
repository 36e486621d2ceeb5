-- Critical hits: the best attack roll deals double damage.

---@param hit Hit
rules.on("damage", function(hit)
  local roll = hit.check
  if settings.critical_hits and roll and roll.tags.attack and roll.best then
    hit:multiply(2, "Critical hit")
  end
end)
