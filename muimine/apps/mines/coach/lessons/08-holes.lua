return {
  name = "Holes",
  exercises = {
    {
      text = [[One ringed 1 sits in a hole in the wall. The 1 in front of it puts a mine to its left
        or right. So all three cells behind the hole are safe.]],
      rings = { { x = 2, y = 1 }, { x = 2, y = 2 } },
      field = [[
        *#####
        #*1#*#
        111111
        ......
      ]],
    },
    {
      text = "Find the hole.",
      field = [[
        ###*##
        ##111#
        #11.11
        #*1.1*
        *#1.1#
      ]],
    },
    {
      field = [[
        ##*##*#
        ##11111
        #11....
        #*1....
        *#1....
      ]],
    },
  },
}
