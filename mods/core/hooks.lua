-- The hooks through which packs that have never heard of each other can cooperate.

rules.hook("attack", {
  stages = { "before", "after" },
  help = "`actor` strikes or shoots `target`, `with` a weapon. `after` has its `roll` and `hit`.",
})
rules.hook("cast", {
  stages = { "foresee", "before", "after" },
  pure = { "foresee" },
  help = "`with` is the spell, `scroll` its scroll, and `slot_level` that of the slot that pays. Cancelled, it uses up nothing. `source` is the spell or the scroll that it was "
    .. "cast from, and its steps get that as `about.source`. `foresee` runs alone, for the tooltip: call "
    .. "`game.preview_check` there.",
})
rules.hook("dice-roll", {
  stages = { "before" },
  help = "`actor` is about to roll `dice` that are no check; `id` is `damage`, `healing` or a pack's own word. A handler "
    .. "may ask, and put `{ amount, label }` in the list `extras` to add a number to the roll.",
})
rules.hook("move", { stages = { "before", "after" }, help = "A whole move to `at`. Each square of it is a `step`." })
rules.hook("equip", {
  stages = { "before", "after" },
  help = "The item `with` has changed hands, or been picked. Cancelled, it is only carried.",
})
rules.hook("appraise", {
  stages = { "compare" },
  pure = { "compare" },
  help = "`actor` could be given the item `with`. Set `better` to whether it beats what the actor has.",
})
rules.hook("rest", { stages = { "before", "after" }, help = "`actor` gets back its health and spells." })
rules.hook("open", { stages = { "before", "after" }, help = "The door or chest `target` opens." })
rules.hook("use", { stages = { "before", "after" }, help = "The item `with` is used, or the thing `target` examined." })
rules.hook("fight", { stages = { "start", "after" }, help = "A fight starts, or is over." })
rules.hook("surprise", {
  stages = { "before", "modify", "after" },
  help = "Monsters come into view. Set `surprise.side` to the side that gets a turn first.",
})
rules.hook("signal", { stages = { "after" }, help = "One trigger calls on others, by the signal's `id`." })
rules.hook("overcome", {
  stages = { "after" },
  help = "`target` is beaten, for the first time. `id` is `defeated`, `surrendered`, `joined`, `fled`, `outwitted`, "
    .. "`disarmed` or `survived`.",
})
rules.hook("leave", { stages = { "after" }, help = "`target` has fled off the board." })
rules.hook("danger", {
  stages = { "foresee" },
  pure = { "foresee" },
  help = "`actor` thinks of walking a `path`. Cancel it with a warning, which players see and bots heed.",
})
rules.hook("route", {
  stages = { "plan" },
  pure = { "plan" },
  help = "A bot is making for `at`. Set `action` and `stop` if there is a better way than to walk.",
})
rules.hook("sprung", { stages = { "after" }, help = "The trap `target` has gone off, whomever it struck or missed." })
rules.hook("resist", {
  stages = { "before" },
  help = "A foe's spell, a power with the tag `magic`, or a `save` with `magic` is about to affect `target`. "
    .. "Cancelled, it does not.",
})
rules.hook("train", {
  stages = { "before", "after" },
  help = "`actor` pays to improve the figure `id`. Cancel `before` with a reason; it may be asked and not followed.",
  pure = { "before" },
})
rules.hook("skill", {
  stages = { "allow" },
  pure = { "allow" },
  help = "`actor` may be offered a check of `skill`, or of `instead`, for `with`. Set `refusal` to the reason if it could not roll.",
})
rules.hook("chore", {
  stages = { "plan" },
  pure = { "plan" },
  help = "A bot looks over a shut door or chest, a found trap or the like. Set `action` to something of your pack's that is worth doing to it first.",
})
