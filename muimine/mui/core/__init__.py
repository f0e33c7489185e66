"""The screen, its windows and the base of gadgets, and how input reaches them."""
