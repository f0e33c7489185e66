-- The three levels that every Minesweeper has.
return {
  { name = "Beginner", width = 8, height = 8, mines = 10 },
  { name = "Intermediate", width = 16, height = 16, mines = 40 },
  { name = "Expert", width = 30, height = 16, mines = 99 },
}
