return {
  name = "Counting mines",
  exercises = {
    {
      text = [[Read the counter: two mines are left. Each 1 needs its own. So every cell that
        neither 1 touches is safe.]],
      rings = { { x = 0, y = 0 }, { x = 5, y = 2 } },
      field = [[
        1*####
        ######
        ####*1
      ]],
    },
    {
      text = [[Counting helps most near the end of a game. Here one mine is left. Which number needs
        it?]],
      field = [[
        #F2..
        #F2..
        #32..
        *F1..
      ]],
    },
    {
      text = [[These numbers can be met in two ways. Only one has as many mines as the counter
        shows.]],
      field = [[
        .....
        .111.
        12F1.
        *#21.
        **1..
      ]],
    },
  },
}
