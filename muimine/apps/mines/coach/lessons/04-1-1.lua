return {
  name = "The 1-1 pattern",
  exercises = {
    {
      text = [[The 1 at the edge has its mine in one of two cells. The next 1 touches both, so it
        shares that mine. Its third cell is safe.]],
      rings = { { x = 0, y = 1 }, { x = 1, y = 1 } },
      field = [[
        *##*
        1111
        ....
      ]],
    },
    {
      text = "Look for 1-1 where a wall of covered cells meets the edge.",
      field = [[
        *##*##*
        2F21111
        111....
        .......
      ]],
    },
    {
      field = [[
        11111#
        #*1#*#
        1112#*
        ...1*#
      ]],
    },
  },
}
