"""The font and the icons, made from Inter's npm package and from one SVG."""

import io
import tempfile
from pathlib import Path

from tools.site.cache import cached, recipe
from tools.workspace import NODE_MODULES, run

INTER = NODE_MODULES / "inter-ui" / "variable" / "InterVariable.woff2"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180)]
SIGNS = "–—‘’‚“”„•…←↑→↓↺↻−≤≥★☆✓✗▶◀"
RENDERER = Path(__file__).with_name("render-icon.mjs")

ICON_SHAPES = {
    # name: (pixels, scale of the picture, whether the corners are rounded)
    "icon-192.png": (192, 1.0, True),
    "icon-512.png": (512, 1.0, True),
    # A launcher may cut away all but a central circle, four fifths as wide as the icon.
    "maskable-512.png": (512, 0.76, False),
    # iOS rounds the corners itself, and fills transparency with black.
    "apple-180.png": (180, 0.94, False),
}


def font() -> bytes:
    """Inter with Latin letters, the signs that the app uses, and the weights from regular to extra bold."""

    def subset() -> bytes:
        # Imported here: fontTools takes longer to load than a whole cached build takes.
        from fontTools import subset, ttLib
        from fontTools.varLib import instancer

        inter = ttLib.TTFont(INTER, recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum", "cv05", "ccmp", "mark"]))
        subsetter.populate(unicodes=[*LATIN, *map(ord, SIGNS)])
        subsetter.subset(inter)
        output = io.BytesIO()
        instancer.instantiateVariableFont(inter, {"opsz": 14, "wght": (400, 800)}).save(output)
        return output.getvalue()

    return cached("font", [recipe(__file__)], subset)


def icons(svg: str) -> dict[str, bytes]:
    return {"icon.svg": svg.encode()} | {name: _render(svg, *shape) for name, shape in ICON_SHAPES.items()}


def _render(svg: str, pixels: int, scale: float, rounded: bool) -> bytes:
    svg = svg.replace("scale(1)", f"scale({scale})")
    if not rounded:
        svg = svg.replace('id="ground" rx="112"', 'id="ground"')

    def render() -> bytes:
        with tempfile.NamedTemporaryFile("w", suffix=".svg", encoding="utf-8") as file:
            file.write(svg)
            file.flush()
            return run("node", RENDERER, file.name, str(pixels))

    return cached("icon", [svg, str(pixels), recipe(RENDERER)], render)
