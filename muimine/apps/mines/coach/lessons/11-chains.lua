return {
  name = "Chains",
  exercises = {
    {
      text = [[Sometimes no pair of numbers is enough. Take what one number says about its cells,
        and carry it to the next number, and then the next.]],
      rings = { { x = 4, y = 1 }, { x = 4, y = 2 }, { x = 4, y = 3 } },
      field = [[
        *#1###
        111*1#
        ..112#
        111#1*
        #*1###
      ]],
    },
    {
      text = [[Stuck? Suppose that a cell is a mine, and follow the numbers. If one cannot be met,
        the cell is safe.]],
      field = [[
        *#2*##
        12F22#
        .1123*
        ...1F*
      ]],
    },
  },
}
