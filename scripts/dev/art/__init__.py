"""The source of every picture that MUIMine ships. `build_art.py` turns it into files."""
