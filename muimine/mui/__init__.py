"""The MUI toolkit: events come in as values, and a Pillow image goes out."""
