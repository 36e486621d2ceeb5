-- A question whose options stand in rows and columns, on one screen.

local charts = {}

---A question has at most 1,000 options. Two are kept for the way out and for turning the page.
local MOST_CELLS = 998

---@class PickCell: ChartCell
---@field label Words? Its option's label, where options are shown as a list.
---@field remark Words? The end of that label, to be set apart.
---@field advised any A bot takes it.
---@field [string] any

---@alias PickHeading { label: Words, remark: Words?, help: Words?, picture: any }
---@alias PickRow { label: Words, remark: Words?, help: Words?, picture: any, section: Words?, cells: PickCell[] }

---The first cell that a bot would take, column by column, and its row's number.
---@param columns PickHeading[]
---@param rows PickRow[]
---@return PickCell?, integer?
local function first_advised(columns, rows)
  for column = 1, #columns do
    for number, row in ipairs(rows) do
      local cell = row.cells[column]
      if cell.option and cell.advised then
        return cell, number
      end
    end
  end
end

---Gives the cell that is picked, the words that are typed, or nothing for the way out.
---A bot takes the first cell that is `advised`, or else the way out. Too many rows for one question are shown in pages.
---@param question Question It needs no `options`, `chart` or `bot`.
---@param columns PickHeading[]
---@param rows PickRow[]
---@param way_out Words? Left out, `Done`.
---@return PickCell|string|nil
function charts.pick(question, columns, rows, way_out)
  local per_page = math.max(math.floor(MOST_CELLS / math.max(#columns, 1)), 1)
  local advice, advised_row = first_advised(columns, rows)
  local first = 1
  while true do
    local last = math.min(first + per_page - 1, #rows)
    local asked, options, cells = table.clone(question), {}, {}
    asked.options, asked.chart = options, { columns = columns, rows = {} }
    for number = first, last do
      local row = rows[number]
      local shown = table.clone(row)
      shown.cells = {}
      for column, cell in ipairs(row.cells) do
        shown.cells[column] = { option = cell.option, text = cell.text, marked = cell.marked, by = cell.by }
        if cell.option then
          cells[cell.option] = cell
          table.insert(options, { id = cell.option, label = cell.label, remark = cell.remark, help = row.help })
        end
      end
      table.insert(asked.chart.rows, shown)
    end
    if #rows > per_page then
      table.insert(options, { id = "more", label = "Next page" })
    end
    table.insert(options, { id = "done", label = way_out or "Done" })

    function asked.bot()
      return advice and (advised_row <= last and advice.option or "more") or "done"
    end

    local answer = game.ask(asked)
    if answer == "done" then
      return nil
    elseif answer ~= "more" then
      return cells[answer] or answer
    end
    first = last < #rows and last + 1 or 1
  end
end

return charts
