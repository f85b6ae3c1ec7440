"""The names and sentences that the picture and the description share."""

from houserule.engine import Voice


def tile_list(tiles: list[str], pen: Voice) -> str:
    """Such as `2 blue, 1 red`."""
    parts = [
        pen.say("the start marker") if name == "marker" else f"{tiles.count(name)} {pen.say(name)}"
        for name in dict.fromkeys(tiles)
    ]
    return ", ".join(parts) or pen.say("empty")
