-- Wide paths and slow hazards, each of which can be walked round.
-- The format is described in docs/cursor-maze.md.

local function wall(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

return {
  name = "Open Day",
  starts = {
    { x = 60, y = 50 }, { x = 60, y = 256 }, { x = 160, y = 40 },
    { x = 370, y = 40 }, { x = 470, y = 260 },
  },
  exit = { x = 540, y = 8, width = 52, height = 44 },
  trap = { x = 380, y = 226 },
  walls = {
    wall(114, 8, 12, 208), wall(8, 140, 40, 12),
    wall(306, 84, 12, 208), wall(262, 84, 44, 12),
    wall(426, 8, 12, 208), wall(426, 204, 76, 12),
    wall(520, 52, 72, 12),
  },
  towers = {
    { x = 238, y = 190, radius = 13, reach = 62, spread = 44, angle = 200, speed = 35 },
  },
  spinners = {
    { x = 390, y = 140, length = 58, angle = 60, speed = 45 },
  },
  sliders = {
    { x = 540, y = 124, width = 36, height = 16, dx = -30, within = wall(490, 124, 102, 16) },
  },
}
