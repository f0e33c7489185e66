return {
  name = "Chords, the trap",
  exercises = {
    {
      text = [[The ringed 1 has its flag. Right-click the 1 to open all its other neighbours at
        once. This is called a chord.]],
      goal = "chord",
      rings = { { x = 4, y = 1 } },
      field = [[
        ..1###
        ..1F1#
        ..111#
      ]],
    },
    {
      text = [[Flag first, then chord. Take care in a real game: with a wrong flag, a chord opens a
        mine.]],
      goal = "chord",
      field = [[
        ######
        #*11*#
        111111
        ......
      ]],
    },
    {
      text = [[In a new game, holding the right button shows the menus. Your first left click on the
        field traps that button: it flags until the game ends. Watch the bar at the top. Open a safe
        cell, then flag the mines.]],
      goal = "flag",
      menus = true,
      field = [[
        #*####
        1111##
        ...1*#
        ...111
      ]],
    },
  },
}
