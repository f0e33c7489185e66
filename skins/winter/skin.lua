-- Winter shows all that a skin can do. Copy this folder, and keep the lines that you want:
-- only the name is required. Press F5 in the game to see each change.

-- This is a program, and it knows the date: in December, the firs have lights.
local function view(time)
  local lights = today.month == 12 and "-lights" or ""
  return { picture = "backdrops/" .. time .. lights .. ".png", fit = "fill" }
end

-- The counters are another skin's, which are white on near-black, in colours of our choice.
local function counters(figures, ground)
  return { white = figures, ["#14161c"] = ground }
end

return {
  name = "Winter",
  version = "1.0",
  description = "Snow over dark ice, with lights on the firs in December.",
  author = "The MUIMine authors",
  licence = "MIT",
  -- url = "the address of your skin's page",

  base = "colourblind", -- supplies whatever is not given here: the digits

  -- The game
  field = "field.png", -- 16 tiles of 32 x 32, as a grid
  alternates = { "field-2.png", "field-3.png", "field-4.png" }, -- other marks in the snow
  arrangement = "scattered",
  explosion = "explosion.png", -- a row of frames
  face = "face", -- a folder, with a picture for each tile
  rings = {
    cursor = "dodger blue",
    proof = "orange", safe = "#00c878", mine = "crimson", guess = "orchid", -- a hint's
  },
  odds = { safe = "aquamarine", even = "khaki", deadly = "tomato" },

  -- The screen
  style = "xen",
  font = "font.bdf",
  background = "snowflakes.png", -- tiled, and nearly clear, so that the pen shows through
  pointer = { picture = "mitten.png", hotspot = { 1, 1 } },
  icons = {
    mines = "icons/mines.png",
    lessons = "icons/lessons.png",
    cursormaze = "icons/cursormaze.png",
    chasemaze = "icons/chasemaze.png",
    shell = "icons/shell.png",
  },

  -- An effect that is left out, such as maze_trap, keeps its usual sound.
  sounds = {
    open = "sounds/crunch.8svx",
    chord = "sounds/footsteps.8svx",
    flood = "sounds/flurry.8svx",
    flag = "sounds/tink.8svx",
    lose = "sounds/avalanche.8svx",
    win = "sounds/bells.wav",
    best = "sounds/sleigh.wav",
  },

  -- Each variant adds to all of the above. "winter" means the first, and "winter:day" the other.
  variants = {
    {
      name = "Night",
      backdrop = view("night"),
      recolour = counters("#ffd070", "#0e1630"),
      pens = {
        background = "#2e4270", text = "snow", fill = "teal", mark = "gold",
        shine = "#a8c0e8", halfshine = "#465e94", halfshadow = "#22325a", shadow = "#080c20",
        backdrop = "midnight blue", -- under a picture, it still decides the colour of icons' names
      },
    },
    {
      name = "Day",
      backdrop = view("day"),
      recolour = counters("light cyan", "#1a3a6a"),
      pens = {
        background = "#c4d6ec", text = "#0e1630", fill = "#3060a8", mark = "crimson",
        shine = "white", halfshine = "#e0ecf8", halfshadow = "#9cb4d8", shadow = "#1a2a50",
        backdrop = "light sky blue",
      },
    },
  },
}
