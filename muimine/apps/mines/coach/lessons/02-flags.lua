return {
  name = "Flags",
  exercises = {
    {
      text = [[A flag marks a mine, so that you cannot open it by mistake. Right-click a cell to
        flag it. The counter shows how many mines have no flag yet. Flag both mines.]],
      goal = "flag",
      field = [[
        111.1##
        1*1.1*#
        111.111
      ]],
    },
    {
      text = [[When a number has that many flags around it, its other neighbours are safe. A second
        right click removes a flag. Clear the field.]],
      rings = { { x = 5, y = 2 } },
      field = [[
        ##*###
        #*211F
        111.11
        ......
      ]],
    },
    {
      text = "The keyboard works too. The arrows move, Space opens a cell, and F flags it.",
      field = [[
        .1*###
        .112*#
        ...111
        ......
      ]],
    },
  },
}
