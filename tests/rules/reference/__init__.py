"""A second statement of the rules: slow, plain, and sharing no code with dominokit.

A tile is a `(high, low)` pair and a move is its text.
"""
