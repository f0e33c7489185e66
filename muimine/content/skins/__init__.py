"""Skins: finding them, reading them, installing them.

A *strip* is one picture that holds a row of *tiles*; its *role* is field, face or digits.
A *skin* has up to three strips. A *pack* is a folder, an archive or a single picture that holds one
skin or several, its *variants*. The game starts at `imagery.load_imagery`.
"""
