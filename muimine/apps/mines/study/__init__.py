"""The Study window: the odds and the proofs in a position from a file or the clipboard."""
