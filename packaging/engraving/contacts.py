"""Works out from a map's outlines alone which links it shows, to compare them with those that it lists."""

from itertools import combinations

from atlas import points
from geometry import Shape, dot, parts, polygon, union
from province_xml import Board, Links, pair

NEAR = 1.5  # outlines this close look as if they touch
SHORTEST_BORDER = 15


class Contacts:
    def __init__(self, board: Board, straits: list[list[str]]) -> None:
        self._board = board
        self._lands, self._seas = board.of_type("land"), board.of_type("sea", "off-board")
        self._shapes = {place: polygon(points(board.places[place]["points"])) for place in self._lands + self._seas}
        # A sea may run under the land, where it touches nothing.
        land = union(self._shapes[place] for place in self._lands)
        self._shapes |= {sea: self._shapes[sea].difference(land) for sea in self._seas}
        self._fringes = {place: shape.buffer(NEAR, 2) for place, shape in self._shapes.items()}
        self.faults: list[str] = []
        self.links: Links = {}

        self._borders = {pair(a, b): line for a, b in combinations(self._shapes, 2) if (line := self._border(a, b))}
        self._shores = {place: self._shores_of(place, straits) for place in self._lands}
        for (a, b), line in self._borders.items():
            if line.length < SHORTEST_BORDER:
                self.faults.append(f"{a} and {b} barely touch, at {line.centroid.x:.0f},{line.centroid.y:.0f}.")
            self._link(a, b, line)
        for place, shape in self._shapes.items():
            if not shape.contains(self._site(place)):
                self.faults.append(f"A unit in {place} stands outside it.")

    def _site(self, place: str) -> Shape:
        return dot((float(self._board.places[place]["x"]), float(self._board.places[place]["y"])))

    def _border(self, a: str, b: str) -> Shape | None:
        if not self._shapes[a].envelope.intersects(self._fringes[b].envelope):
            return None
        line = self._shapes[a].boundary.intersection(self._fringes[b])
        return line if line.length > 0 else None

    def _shores_of(self, province: str, straits: list[list[str]]) -> list[tuple[str, Shape]]:
        """Each unbroken shore, after the place in which a fleet on it stands."""
        waters = self._seas + [other for strait in straits if province in strait for other in strait]
        lines = [self._borders[ends] for water in waters if (ends := pair(province, water)) in self._borders]
        shores = parts(union(line.buffer(2 * NEAR, 2) for line in lines))
        coasts = self._board.coasts_of(province)
        if len(shores) > 1 and not coasts and "canal-x" in self._board.places[province]:
            shores = [union(shores)]
        if len(shores) != len(coasts) and (coasts or len(shores) > 1):
            self.faults.append(f"{province} has {len(shores)} shores and {len(coasts)} named coasts.")
        return [
            (min(coasts, key=lambda coast: float(shore.distance(self._site(coast))), default=province), shore)
            for shore in shores
        ]

    def _berths(self, place: str, line: Shape) -> list[str]:
        return (
            [place] if place in self._seas else [name for name, shore in self._shores[place] if shore.intersects(line)]
        )

    def _link(self, a: str, b: str, line: Shape) -> None:
        by_land = a in self._lands and b in self._lands
        if by_land:
            self.links[a, b] = "march"
        # A fleet crosses a land border only where it comes down to the sea.
        for piece in [line.intersection(self._fringes[sea]) for sea in self._seas] if by_land else [line]:
            if piece.length > 0:
                for ends in [pair(start, end) for start in self._berths(a, piece) for end in self._berths(b, piece)]:
                    self.links[ends] = "shore" if by_land and ends == (a, b) else "sail"


def faults(board: Board, straits: list[list[str]]) -> list[str]:
    drawn = Contacts(board, straits)
    return drawn.faults + [
        f"{a} to {b} is drawn as {drawn.links.get((a, b), 'no link')} but listed as {board.links.get((a, b), 'none')}."
        for a, b in sorted(drawn.links.keys() | board.links.keys())
        if drawn.links.get((a, b)) != board.links.get((a, b))
    ]
