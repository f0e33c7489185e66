-- Narrow passages, pistons, turnstiles and a yard that is hardly ever dark.
-- The format is described in docs/cursor-maze.md.

local walls, sliders = {}, {}

local function box(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

local function wall(...) table.insert(walls, box(...)) end

-- Along the top: a comb to wind through, then four pistons.
wall(8, 84, 548, 8)
for tooth = 0, 7 do
  wall(48 + 28 * tooth, tooth % 2 == 0 and 8 or 28, 8, 56)
end
wall(280, 8, 260, 26)
wall(280, 58, 260, 26)
for piston = 0, 3 do
  local x = 308 + 60 * piston
  table.insert(sliders, {
    x = x, y = 8 + 14 * piston, width = 24, height = 26,
    dy = piston % 2 == 0 and 60 or -75, within = box(x, 8, 24, 76),
  })
end

-- Back along the middle: three turnstiles that never stop, and the trap in a doorway.
wall(44, 188, 548, 8)
for _, x in ipairs({ 540, 440, 340, 240 }) do
  wall(x, 92, 8, 36)
  wall(x, 152, 8, 36)
end
wall(120, 92, 8, 72)
wall(84, 116, 8, 72)
wall(48, 92, 8, 72)

-- Along the bottom: the towers, and a patrol that crosses the whole maze.
wall(84, 196, 8, 68)
wall(204, 224, 8, 68)
wall(324, 196, 8, 68)
wall(444, 224, 8, 68)
wall(548, 196, 8, 72)
table.insert(sliders, { x = 330, y = 237, width = 40, height = 14, dx = -150 })

return {
  name = "Solitary",
  starts = {
    { x = 28, y = 26 }, { x = 266, y = 22 }, { x = 570, y = 140 },
    { x = 28, y = 110 }, { x = 62, y = 274 },
  },
  exit = { x = 556, y = 196, width = 36, height = 28 },
  trap = { x = 244, y = 137 },
  walls = walls,
  sliders = sliders,
  spinners = {
    { x = 494, y = 140, length = 86, angle = 90, speed = 75, always = true },
    { x = 394, y = 140, length = 86, angle = 30, speed = -90, always = true },
    { x = 294, y = 140, length = 86, angle = 140, speed = 105, always = true },
    { x = 184, y = 140, length = 88, angle = 20, speed = -110 },
  },
  towers = {
    { x = 148, y = 244, radius = 9, reach = 62, spread = 60, angle = 0, speed = 95 },
    { x = 268, y = 244, radius = 12, reach = 66, spread = 70, angle = 120, speed = 80 },
    { x = 388, y = 244, radius = 8, reach = 62, spread = 50, angle = 240, speed = 120 },
    { x = 500, y = 244, radius = 11, reach = 58, spread = 80, angle = 60, speed = 70 },
  },
}
