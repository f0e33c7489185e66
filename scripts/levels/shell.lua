-- The four boards of minesweeper.sh.
return {
  { name = "Small", width = 10, height = 10, mines = 15 },
  { name = "Medium", width = 15, height = 15, mines = 33 },
  { name = "Large", width = 20, height = 20, mines = 60 },
  { name = "Extra", width = 30, height = 20, mines = 90 },
}
