return {
  name = "Triangles",
  exercises = {
    {
      text = [[Two numbers can share three cells. One ringed 1 has its mine among them, and that is
        enough for the other. Its remaining cells are safe.]],
      rings = { { x = 3, y = 1 }, { x = 4, y = 1 } },
      field = [[
        #*1#*#
        11111#
        .112##
        .1F2*#
      ]],
    },
    {
      text = [[1-2 works with three shared cells too. They hold one mine, so the 2's last cell is a
        mine.]],
      rings = { { x = 2, y = 0 }, { x = 2, y = 1 } },
      field = [[
        ##1*#
        *#211
        #*21.
        12F1.
        .111.
      ]],
    },
    {
      field = [[
        .1##*#
        12*###
        1F2111
        111.1*
        ....1#
      ]],
    },
  },
}
