-- Five rungs, each larger and a little more crowded than the last.
local levels = {}
for rung, name in ipairs({ "Garden", "Meadow", "Heath", "Prairie", "Steppe" }) do
  local width, height = 4 + 7 * rung, 5 + 3 * rung
  local density = 0.10 + 0.025 * rung
  levels[rung] = {
    name = name,
    width = width,
    height = height,
    mines = math.floor(width * height * density),
  }
end
return levels
