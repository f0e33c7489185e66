"""How things look: pens, fonts, frames and borders, and the painter that carries them."""
