return {
  name = "Reductions",
  exercises = {
    {
      text = [[Subtract the flags around each number. The ringed 2 needs one more mine, and the 3
        needs two. So this is really the 1-2 pattern.]],
      rings = { { x = 4, y = 1 }, { x = 4, y = 2 } },
      field = [[
        ...1F#
        ...12*
        ...13#
        ...1F*
      ]],
    },
    {
      text = "A 2 with one flag works like a 1. Find the hidden 1-1.",
      field = [[
        *21111.
        #F11F1.
        *21111.
        #1.....
      ]],
    },
    {
      field = [[
        #*2#*#
        12F32#
        .112*#
        ...1#*
      ]],
    },
  },
}
