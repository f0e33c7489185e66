"""The pictures of the README and the manual, which `build_pictures.py` lists."""
