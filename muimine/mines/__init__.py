"""The rules of Minesweeper. No files, no clock and no randomness: those are passed in."""
