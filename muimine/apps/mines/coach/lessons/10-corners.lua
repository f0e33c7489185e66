return {
  name = "Corners",
  exercises = {
    {
      text = [[Each ringed 1 can give the 3 only one mine. So the third is in the corner, which only
        the 3 touches. The far cell of each 1 is safe.]],
      rings = { { x = 1, y = 2 }, { x = 2, y = 2 }, { x = 2, y = 3 } },
      field = [[
        *####
        #*#*#
        113##
        ..1*#
        ..1##
      ]],
    },
    {
      text = [[Each outer 2 must give the middle 2 at least one mine. That is all it needs, so the
        corner is safe. The far cell of each outer 2 is a mine.]],
      rings = { { x = 1, y = 2 }, { x = 2, y = 2 }, { x = 2, y = 3 } },
      field = [[
        #*###
        *#*##
        122*#
        ..2##
        ..1*#
      ]],
    },
    {
      text = "Find the corner.",
      field = [[
        *#1*##
        1112##
        #1.1*#
        *311##
        **####
      ]],
    },
    {
      text = "Find the corner.",
      field = [[
        ###*#*
        *2113*
        *2..2#
        #2222*
        ##**##
      ]],
    },
  },
}
