# The globals of packs and their tests, for selene.
base: luau
globals:
  game: { any: true }
  rules: { any: true }
  settings: { any: true }
  storage: { any: true }
  test: { args: [{ type: string }, { type: function }] }
  assert: { args: [{ type: any }, { type: string, required: false }] }
  getmetatable: { args: [{ type: any }] }
  require: { args: [{ type: string }] }
