"""The Shell: a window in which the applications' own commands and text games run."""
