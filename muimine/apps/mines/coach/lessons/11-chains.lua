return {
  name = "Chains",
  exercises = {
    {
      text = [[In a chain, each number passes a count to the next. The lower ringed 1 can give the 2
        only one mine. So the 2's other mine touches the upper 1. Then the three cells above that 1
        are safe.]],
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
      text = [[If you are stuck, suppose that a cell is a mine, and follow the numbers. If one of
        them cannot be met, the cell is safe.]],
      field = [[
        *#2*##
        12F22#
        .1123*
        ...1F*
      ]],
    },
  },
}
