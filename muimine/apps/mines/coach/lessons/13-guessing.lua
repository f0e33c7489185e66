return {
  name = "Guessing well",
  exercises = {
    {
      text = "Before you guess, check every number again. Open one cell that is sure to be safe.",
      goal = "safest",
      field = [[
        #*#*#*
        11213F
        ....11
      ]],
    },
    {
      text = [[Now nothing is certain, but the risks differ. Try each way that the mines could lie,
        and open a cell that is a mine in the fewest.]],
      goal = "safest",
      field = [[
        *#1*#
        1112*
        ...11
        ...1#
        ...1*
      ]],
    },
    {
      text = [[A cell far from the numbers can be the safest. Compare the risk beside a number with
        the spare mines spread over the rest.]],
      goal = "safest",
      field = [[
        #*##*#
        #*2#*2
        11112#
        ....1*
      ]],
    },
    {
      text = [[Two cells share one mine, and nothing can ever tell them apart. This is a 50/50.
        Either guess is right, so do not waste time on it.]],
      goal = "safest",
      field = [[
        #1...
        *1...
      ]],
    },
  },
}
