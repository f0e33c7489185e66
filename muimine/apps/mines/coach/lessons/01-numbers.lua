return {
  name = "Numbers",
  exercises = {
    {
      text = [[Some covered cells hide mines. A number tells how many of the eight cells around it
        are mines. The ringed 1 touches only one covered cell, so that is the mine. Click the other
        covered cell to open it.]],
      rings = { { x = 2, y = 0 } },
      field = [[
        ..111
        ..1*#
        ..111
      ]],
    },
    {
      text = [[The ringed 1 shows you a mine. The other 1s touch that same mine, so their other
        covered cells are safe. Open every safe cell to win.]],
      rings = { { x = 3, y = 2 } },
      field = [[
        ...1##
        ...1*#
        ...111
        ......
      ]],
    },
    {
      text = [[The ringed 2 touches only two covered cells, so both are mines. Each cell that you
        open shows a new number. Use it.]],
      rings = { { x = 0, y = 1 } },
      field = [[
        **##
        23*#
        .111
        ....
      ]],
    },
  },
}
