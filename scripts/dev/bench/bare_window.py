"""The least that a pyglet window of a given scale can do: swap two pictures at each press."""

import sys
from typing import Any

import pyglet


def main(scale: int) -> None:
    pyglet.options.shadow_window = pyglet.options.debug_gl = False
    library: Any = pyglet
    window = library.window.Window(640 * scale, 400 * scale, vsync=False)
    library.image.Texture.default_mag_filter = library.gl.GL_NEAREST
    stripes = (bytes(range(shade, shade + 128)) * (640 * 400 // 32) for shade in (0, 128))
    pictures = [
        library.image.ImageData(640, 400, "RGBA", pixels).get_texture() for pixels in stripes
    ]

    def show(*_: object) -> None:
        pictures.reverse()
        pictures[0].blit(0, 0, width=window.width, height=window.height)
        window.flip()

    window.push_handlers(on_expose=show, on_mouse_press=show)
    pyglet.app.run(None)


if __name__ == "__main__":
    main(int(sys.argv[1]))
