-- Steps that tell the story and choose which other steps run.

local h = require("tests.helpers")

local YES, NO = { { say = "Yes." } }, { { say = "No." } }

test("say: tells the players, in order", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { { say = "One." }, { say = "100% two." } })
  t:equal(h.said(scene), "One. 100% two.")
end)

test("finish: is a victory unless it says otherwise", function(t)
  h.run(h.scene(t, "#R#").R, { "finish" })
  t:equal(game.outcome(), "victory")
end)

test("finish: the first outcome stands", function(t)
  h.run(h.scene(t, "#R#").R, { { finish = "defeat" }, { finish = "victory" } })
  t:equal(game.outcome(), "defeat")
end)

test("branch: runs `then` or `else`", function(t)
  local scene = h.scene(t, "#R#")
  local branch = { branch = { ["if"] = { { flag = "lit" } }, ["then"] = YES, ["else"] = NO } }
  h.run(scene.R, { branch, { flag = "lit" }, branch })
  t:equal(h.said(scene), "No. Yes.")
end)

test("branch: may leave a side out", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { { branch = { ["if"] = { "fighting" }, ["then"] = YES } }, { say = "On." } })
  t:equal(h.said(scene), "On.")
end)

test("later: runs as a later round begins, by default the next", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { { later = { rounds = 2, run = NO } }, { later = { run = YES } } })
  for _, words in ipairs({ "", "Yes.", "No.", "" }) do
    t:equal(h.said(scene), words)
    h.next_round(scene)
  end
end)

test("check: goes on by the result of a skill check", function(t)
  local scene = h.scene(t, "#R#")
  local check = { check = { skill = "search", difficulty = 12, success = YES, failure = NO } }
  scene:dice(9, 10) -- Search +2
  h.run(scene.R, { check, check })
  t:equal(h.said(scene), "No. Yes.")
end)

test("save: each of the party rolls, and is the target of what follows", function(t)
  local scene = h.scene(t, "#RD#")
  scene:dice(10, 8) -- 10 + 4 and 8 + 7, against a normal 15
  h.run(scene.D, { { save = { skill = "fortitude", who = "party", failure = { { damage = 2 } } } } })
  t:equal({ scene.R.hp, scene.D.hp }, { 12 - 2, 11 })
end)

local CHOICE = {
  choose = {
    text = "Which?",
    options = {
      { label = "Bribe", ["if"] = { { flag = "rich" } }, run = { { say = "Paid." } } },
      { label = "Agree", run = YES },
      { label = "Refuse", run = NO },
    },
  },
}

test("choose: runs the option that the players pick", function(t)
  local scene = h.scene(t, "#R#")
  scene:answer(3)
  h.run(scene.R, { CHOICE })
  t:equal(h.said(scene), "No.")
end)

test("choose: a bot takes the first option whose conditions hold", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { CHOICE, { flag = "rich" }, CHOICE })
  t:equal(h.said(scene), "Yes. Paid.")
end)

test("choose: with nothing on offer, the story goes on", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { { choose = { text = "Which?", options = { CHOICE.choose.options[1] } } }, { say = "On." } })
  t:equal(h.said(scene), "On.")
end)
