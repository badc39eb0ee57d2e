"""The library's pictures: solid icons of Font Awesome Free, by Fonticons, Inc., under CC BY 4.0.

`icons.txt` lists those that read well as puzzles: a theme on a line of its own, and under it a
glyph's name, its size in cells and its title.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from puzzles.pictures.images import cropped

AUTHOR = "Font Awesome Free 6, by Fonticons, Inc."
LICENCE = "CC BY 4.0"

_PIXELS = 512


@dataclass(frozen=True)
class Icon:
    theme: str
    name: str
    size: int
    title: str


@cache
def library_icons() -> list[Icon]:
    icons, theme = [], ""
    for line in Path(__file__).with_name("icons.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            name, size, title = line.split(maxsplit=2)
            icons.append(Icon(theme, name, int(size), title))
        else:
            theme = line
    return icons


def icon_mask(name: str) -> Image.Image:
    """A glyph as white on black, cropped."""
    font = ImageFont.truetype(str(_folder() / "webfonts" / "fa-solid-900.ttf"), _PIXELS)
    canvas = Image.new("L", (2 * _PIXELS, 2 * _PIXELS))
    ImageDraw.Draw(canvas).text((_PIXELS // 4, _PIXELS // 4), solid_glyphs()[name], 255, font)
    return cropped(canvas)


@cache
def solid_glyphs() -> dict[str, str]:
    """The free solid style has no brand logos but Font Awesome's own, which this leaves out."""
    icons = json.loads((_folder() / "metadata" / "icons.json").read_bytes())
    return {
        name: chr(int(icon["unicode"], 16))
        for name, icon in icons.items()
        if "solid" in icon["free"] and "brands" not in icon["styles"]
    }


def _folder() -> Path:
    return Path(str(files("fontawesomefree"))) / "static" / "fontawesomefree"
