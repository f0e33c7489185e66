-- The Lua half of the sandbox: builds a small world and runs a stranger's script in it.
--
-- The hook that stops a script fires only between Lua instructions. So the world holds nothing
-- that can catch the hook's error (pcall, coroutines, finalisers), and no C function that can run
-- long in one call (patterns, table.move, C's own table.insert).

local MAX_REPEATS, year, month, day, weekday = ...

local function only(library, names)
  local copy = {}
  for name in names:gmatch("%S+") do copy[name] = library[name] end
  return copy
end

local world = only(_G, "assert error ipairs next pairs select tonumber tostring type")
world.math = only(math, [[abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger
  min mininteger modf pi rad sin sqrt tan tointeger type]])
world.string = only(string, "byte char format len lower upper reverse sub")
world.table = only(table, "concat unpack")
world.today = year and { year = year, month = month, day = day, weekday = weekday }

function world.string.rep(text, times, separator)
  if (tonumber(times) or 0) > MAX_REPEATS then error("not enough memory", 0) end
  return string.rep(text, times, separator)
end

function world.table.insert(list, ...)
  local last = #list + 1
  local at, value = last, ...
  if select("#", ...) > 1 then at, value = ... end
  for i = last, at + 1, -1 do list[i] = list[i - 1] end
  list[at] = value
end

function world.table.remove(list, at)
  local last = #list
  at = at or last
  local value = list[at]
  for i = at, last - 1 do list[i] = list[i + 1] end
  if at <= last then list[last] = nil end
  return value
end

function world.table.sort(list, before)
  table.sort(list, function(a, b)
    if before then return before(a, b) end
    return a < b
  end)
end

-- Otherwise ("x"):find() would reach the full library.
getmetatable("").__index = world.string

-- The script has a coroutine to itself, and only that is hooked. So the hook cannot fire in this
-- file's own code once the script has ended, and a failed script's stack stays to be looked at.
local thread

-- Returns whether the script finished, and its result or its error. `read` and `hook` are Python's.
local function run(read, hook, hook_every)
  local script, complaint = load(python.as_function(read), "=script", "t", world)
  if not script then return false, complaint end
  thread = coroutine.create(script)
  debug.sethook(thread, python.as_function(hook), "", hook_every)
  local finished, result = coroutine.resume(thread)
  return finished, result
end

local function last_line()
  for level = 0, thread and 200 or -1 do
    local frame = debug.getinfo(thread, level, "Sl")
    if not frame then return nil end
    if frame.source == "=script" then return frame.currentline end
  end
end

-- Returns the line at which a script failed, and frees its memory. Python's error can keep this
-- Lua alive until Python next collects, and a pack may have thousands of failing scripts.
local function finish()
  local line = last_line()
  thread, world = nil, nil
  getmetatable("").__index = nil
  collectgarbage()
  return line
end

return run, finish
