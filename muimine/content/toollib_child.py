"""Run with a class of ms_toollib's and a file, it prints what the file holds, as JSON."""

import json
import sys


def _main(class_name: str, file: str) -> None:
    import ms_toollib

    video = getattr(ms_toollib, class_name)(file)
    video.parse()
    mouse = [(each.time, each.event) for each in video.events if each.event.is_mouse()]
    presses = [(round(time * 1000), event.unwrap_mouse()) for time, event in mouse]
    found = {
        "mines": [[cell == -1 for cell in row] for row in video.board],
        "square": video.pix_size,
        "events": [(ms, press.mouse, press.x, press.y) for ms, press in presses],
        "ms": round(video.rtime * 1000),
        "player": video.player_identifier,
        "started": video.start_time / 1e6,
    }
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    _main(*sys.argv[1:])
