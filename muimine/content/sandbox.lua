-- The Lua half of the sandbox: builds a small world and runs a stranger's script in it.
--
-- The hook that stops a script fires only between Lua instructions. So the world holds nothing
-- that can catch the hook's error (pcall, coroutines, finalisers), and no C function that can run
-- long in one call (patterns, table.move, C's own table.insert).

local source, out_of_time, STEPS, HOOK_EVERY, MAX_REPEATS = ...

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

local stopped
local function stop(reason)
  stopped = reason
  error(reason)
end

function world.string.rep(text, times, separator)
  if (tonumber(times) or 0) > MAX_REPEATS then stop("memory") end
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

local function script_line()
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then return nil end
    if frame.source == "=script" then return frame.currentline end
  end
end

local script, complaint = load(source, "=script", "t", world)
if not script then return "error", complaint end

local steps, line = 0, nil
debug.sethook(function()
  steps = steps + HOOK_EVERY
  if not stopped and (steps > STEPS or out_of_time()) then stop("time") end
end, "", HOOK_EVERY)
local finished, result = xpcall(script, function(failure)
  debug.sethook()
  line = script_line()
  return failure
end)
debug.sethook()

if finished then return "ok", result end
if result == "not enough memory" then stopped = "memory" end
return stopped or "error", result, line
