"""Writing SVG Tiny 1.2. A drawing is a string of elements."""

from collections.abc import Iterable, Sequence

from palette import INK

Point = tuple[float, float]


def number(value: float, places: int = 1) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def polyline(points: Sequence[Point], closed: bool = False) -> str:
    """Path data in relative steps, rounded so that the errors do not add up."""
    tenths = [(round(x * 10), round(y * 10)) for x, y in points]
    steps = " ".join(f"{number((x - px) / 10)} {number((y - py) / 10)}" for (px, py), (x, y) in zip(tenths, tenths[1:]))
    start = f"M{number(tenths[0][0] / 10)} {number(tenths[0][1] / 10)}"
    return f"{start}l{steps}{'z' if closed else ''}".replace(" -", "-")


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{number(x)} {number(y)}h{number(width)}v{number(height)}h{number(-width)}z"


def oval(x: float, y: float, radius: float, height: float = 0) -> str:
    arc = f"a{number(radius)} {number(height or radius)} 0 1 0"
    return f"M{number(x - radius)} {number(y)}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0z"


def _path(data: str, paint: str, opacity: float) -> str:
    faded = f' opacity="{number(opacity, 2)}"' if opacity < 1 else ""
    return f'<path {paint}{faded} d="{data}"/>\n' if data else ""


def fill(data: str, colour: str = INK, opacity: float = 1) -> str:
    return _path(data, f'fill="{colour}"', opacity)


def line(data: str, width: float = 0.7, colour: str = INK, opacity: float = 1, dash: str = "") -> str:
    dashed = f' stroke-dasharray="{dash}" stroke-linecap="butt"' if dash else ""
    return _path(data, f'fill="none" stroke="{colour}" stroke-width="{number(width, 2)}"{dashed}', opacity)


def inked(data: str, colour: str, width: float = 0.7, ink: str = INK) -> str:
    """A coloured shape with an outline."""
    return _path(data, f'fill="{colour}" stroke="{ink}" stroke-width="{number(width, 2)}"', 1)


def transform(x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False) -> str:
    text = f"translate({number(x)} {number(y)})"
    if angle:
        text += f" rotate({number(angle)})"
    if flip:
        return f"{text} scale({number(-scale, 4)} {number(scale, 4)})"
    return text if scale == 1 else f"{text} scale({number(scale, 4)})"


def at(drawing: str, x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False) -> str:
    return f'<g transform="{transform(x, y, scale, angle, flip)}">\n{drawing}</g>\n'


def define(name: str, drawing: str) -> str:
    return f'<defs><g id="{name}">\n{drawing}</g></defs>\n'


def use(name: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    return f'<use xlink:href="#{name}" transform="{transform(x, y, scale, angle)}"/>\n'


def document(parts: Iterable[str], width: float, height: float, centred: bool = True, credit: str = "") -> str:
    corner = f"{number(-width / 2)} {number(-height / 2)}" if centred else "0 0"
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f"<!-- Drawn by packaging/engraving.{credit} -->\n"
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.2" '
        f'baseProfile="tiny" width="{width}" height="{height}" viewBox="{corner} {width} {height}">\n'
        f'<g stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</g>\n</svg>\n'
    )
