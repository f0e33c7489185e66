return {
  name = "1-2-1 and 1-2-2-1",
  exercises = {
    {
      text = [[1-2-1 along a wall is the 1-2 pattern from both sides. The mines face the 1s. The
        cell that faces the 2 is safe.]],
      rings = { { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 3, y = 1 } },
      field = [[
        #*#*#
        11211
        .....
      ]],
    },
    {
      text = "Patterns can face any way.",
      field = [[
        ....1*
        ....2#
        ....1*
        11..11
        F1..1#
        11..1*
      ]],
    },
    {
      text = "In 1-2-2-1, the mines face the 2s. The cells that face the 1s are safe.",
      rings = { { x = 2, y = 1 }, { x = 3, y = 1 }, { x = 4, y = 1 }, { x = 5, y = 1 } },
      field = [[
        *##**##*
        11122111
        ........
      ]],
    },
    {
      field = [[
        *1.111
        #1.1F1
        #1.111
        *2....
        *2....
        #1....
      ]],
    },
  },
}
