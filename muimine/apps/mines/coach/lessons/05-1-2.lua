return {
  name = "The 1-2 pattern",
  exercises = {
    {
      text = [[The 2 touches three cells. The 1 allows only one mine in the two that they share. So
        the third is a mine: flag it, and go on from there.]],
      rings = { { x = 0, y = 2 }, { x = 1, y = 2 } },
      field = [[
        ###*#
        *#*##
        122##
        ..1*#
      ]],
    },
    {
      text = [[Here the 1 has a cell that the 2 does not touch. It is safe, since the 1's mine is in
        a shared cell.]],
      rings = { { x = 4, y = 3 }, { x = 4, y = 2 } },
      field = [[
        *##*#1
        2F212*
        111.2#
        ....1*
      ]],
    },
    {
      field = [[
        *####
        *#*#*
        12121
        .....
      ]],
    },
  },
}
