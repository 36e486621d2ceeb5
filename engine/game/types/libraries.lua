---@meta
-- What a pack has of Lua's own functions. These stand in for lua-language-server's, which describe other versions of Lua.
--# selene: allow(unused_variable, incorrect_standard_library_use, global_usage)

---@type table<string, any> # The pack's globals, which are read-only once it has loaded.
_G = {}

---Raises an error unless `value` is true, and gives it back.
---@generic T
---@param value? T
---@param message? any
---@return T
function assert(value, message) end

---Raises an error, which undoes the choice. Level 2 blames the caller's line.
---@param message any
---@param level? integer
function error(message, level) end

---@param value any
---@return table metatable
function getmetatable(value) end

---@param object table
---@param metatable? table
---@return table object
function setmetatable(object, metatable) end

---Goes through a list, up to its first gap.
---@generic T: table, V
---@param list T
---@return fun(list: V[], index?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Goes through a table, in the same order on every machine.
---@generic T: table, K, V
---@param object T
---@return fun(object: table<K, V>, key?: K): K, V
---@return T
function pairs(object) end

---The entry that `pairs` gives after `key`.
---@generic K, V
---@param object table<K, V>
---@param key? K
---@return K?
---@return V?
function next(object, key) end

---Calls a function, and catches its error.
---@param call function
---@param ... any
---@return boolean ok
---@return any ...
function pcall(call, ...) end

---Calls a function, and hands its error to `handler`.
---@param call function
---@param handler function
---@param ... any
---@return boolean ok
---@return any ...
function xpcall(call, handler, ...) end

---Shows values to the pack's author, with the contents of tables.
---@param ... any
function print(...) end

---@param a any
---@param b any
---@return boolean
function rawequal(a, b) end

---@param object table
---@param key any
---@return any
function rawget(object, key) end

---@param value table|string
---@return integer
function rawlen(value) end

---@param object table
---@param key any
---@param value any
---@return table
function rawset(object, key, value) end

---Runs a script of this pack, or of one that it requires, once.
---@param name string
---@return unknown
function require(name) end

---@param index integer|"#"
---@param ... any
---@return any
function select(index, ...) end

---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---@param value any
---@return string
function tostring(value) end

---@param value any
---@return "nil"|"number"|"string"|"boolean"|"table"|"function"|"userdata"|"vector"
function type(value) end

---@generic T
---@param list T[]
---@param from? integer
---@param to? integer
---@return T ...
function unpack(list, from, to) end

---@class mathlib # For chance, use `game.roll` and `game.random`.
---@field huge number
---@field pi number
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(x: number): number
---@field atan2 fun(y: number, x: number): number
---@field ceil fun(x: number): integer
---@field cos fun(x: number): number
---@field cosh fun(x: number): number
---@field deg fun(radians: number): number
---@field exp fun(x: number): number
---@field floor fun(x: number): integer
---@field fmod fun(x: number, y: number): number
---@field frexp fun(x: number): number, integer
---@field ldexp fun(x: number, exponent: integer): number
---@field log fun(x: number, base?: number): number
---@field log10 fun(x: number): number
---@field modf fun(x: number): integer, number
---@field pow fun(x: number, exponent: number): number
---@field rad fun(degrees: number): number
---@field round fun(x: number): integer # The nearest whole number. A half goes away from 0.
---@field sign fun(x: number): integer # -1, 0 or 1.
---@field sin fun(x: number): number
---@field sinh fun(x: number): number
---@field sqrt fun(x: number): number
---@field tan fun(x: number): number
---@field tanh fun(x: number): number
math = {}

---@generic N: number
---@param x N
---@return N
function math.abs(x) end

---@generic N: number
---@param x N
---@param least N
---@param most N
---@return N
function math.clamp(x, least, most) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.max(x, ...) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.min(x, ...) end

---@class tablelib
---@field concat fun(list: table, between?: string, from?: integer, to?: integer): string
---@field find fun(list: table, value: any, from?: integer): integer? # Where a value first is.
---@field move fun(list: table, from: integer, to: integer, at: integer, into?: table): table
---@field pack fun(...: any): table # A list of the values, with their number as `n`.
table = { unpack = unpack }

---A copy, one level deep.
---@generic T: table
---@param object T
---@return T
function table.clone(object) end

---@overload fun(list: table, value: any)
---@param list table
---@param at integer
---@param value any
function table.insert(list, at, value) end

---@param list table
---@param at? integer
---@return any
function table.remove(list, at) end

---@generic T
---@param list T[]
---@param is_before? fun(a: T, b: T): boolean
function table.sort(list, is_before) end

---@class stringlib
---@field byte fun(text: string, from?: integer, to?: integer): ...: integer
---@field char fun(...: integer): string
---@field find fun(text: string, pattern: string, from?: integer, plain?: boolean): integer?, integer?, ...: any
---@field format fun(template: string, ...: any): string
---@field gmatch fun(text: string, pattern: string): fun(): string, ...
---@field gsub fun(text: string, pattern: string, with: string|table|function, most?: integer): string, integer
---@field len fun(text: string): integer
---@field lower fun(text: string): string
---@field match fun(text: string, pattern: string, from?: integer): ...: any
---@field rep fun(text: string, times: integer): string
---@field reverse fun(text: string): string
---@field split fun(text: string, between?: string): string[] # The parts between commas, or between another mark.
---@field sub fun(text: string, from: integer, to?: integer): string
---@field upper fun(text: string): string
string = {}

---@class utf8lib
---@field char fun(...: integer): string
---@field charpattern string
---@field codepoint fun(text: string, from?: integer, to?: integer): ...: integer
---@field codes fun(text: string): fun(): integer, integer
---@field len fun(text: string, from?: integer, to?: integer): integer?
---@field offset fun(text: string, letters: integer, from?: integer): integer?
utf8 = {}

---@class bit32lib
---@field band fun(...: integer): integer
---@field bnot fun(x: integer): integer
---@field bor fun(...: integer): integer
---@field btest fun(...: integer): boolean
---@field bxor fun(...: integer): integer
---@field lshift fun(x: integer, by: integer): integer
---@field rshift fun(x: integer, by: integer): integer
bit32 = {}
