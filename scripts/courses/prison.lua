-- Out of the cell block, across the yard, through the workshops and past the gatehouse.
-- The format is described in docs/cursor-maze.md.

local function across(y, left, right)
  return { x = left - 4, y = y - 4, width = right - left + 8, height = 8 }
end

local function down(x, top, bottom)
  return { x = x - 4, y = top - 4, width = 8, height = bottom - top + 8 }
end

return {
  name = "Prison",
  starts = {
    { x = 34, y = 38 }, { x = 160, y = 271 }, { x = 212, y = 30 },
    { x = 322, y = 272 }, { x = 478, y = 271 },
  },
  exit = { x = 556, y = 8, width = 36, height = 30 },
  trap = { x = 300, y = 31 },
  walls = {
    -- The cell block
    across(76, 4, 64), across(150, 4, 64), across(224, 4, 64),
    down(64, 4, 24), down(64, 60, 96), down(64, 134, 170), down(64, 206, 244), down(64, 280, 296),
    across(96, 100, 130), across(150, 64, 96), across(206, 100, 130),
    down(130, 4, 246),
    -- The yard
    across(246, 130, 256), across(54, 174, 300), down(174, 54, 78), down(256, 222, 246),
    down(300, 54, 296),
    -- The workshops
    down(300, 4, 10), across(100, 300, 408), across(200, 342, 450), down(450, 4, 246),
    -- The gatehouse
    across(246, 450, 552), across(146, 492, 596), across(42, 520, 596),
  },
  towers = {
    { x = 215, y = 150, radius = 16, reach = 94, spread = 44, angle = 300, speed = 50 },
    { x = 522, y = 198, radius = 9, reach = 60, spread = 40, angle = 160, speed = 85 },
    { x = 516, y = 92, radius = 12, reach = 74, spread = 36, angle = 20, speed = 65 },
  },
  spinners = {
    { x = 375, y = 52, length = 80, angle = 30, speed = -80 },
    { x = 375, y = 150, length = 84, angle = -30, speed = 80 },
    { x = 385, y = 248, length = 80, angle = 35, speed = -40 },
  },
  sliders = {
    { x = 140, y = 110, width = 44, height = 14, dx = 90 },
    { x = 410, y = 176, width = 44, height = 14, dx = -90 },
  },
}
