"""Games in a terminal: the curses plumbing that they share, and the text minesweeper.

A game is a `loop.Scene`. It takes `events` and draws on a `page.Page`, so it never meets curses.
"""
