"""Rectangles on a page, in millimetres from its top left corner."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return self.middle(self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> "Box":
        """A box of this size with the same centre."""
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def rows(self, *shares: float, gap: float = 0) -> list["Box"]:
        """The box cut from top to bottom, in these proportions."""
        return [self._replace(y=y, height=h) for y, h in _cut(self.y, self.height, shares, gap)]

    def columns(self, *shares: float, gap: float = 0) -> list["Box"]:
        """The box cut from left to right, in these proportions."""
        return [self._replace(x=x, width=w) for x, w in _cut(self.x, self.width, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells in reading order."""
        lines = self.rows(*[1] * rows, gap=gap)
        return [cell for line in lines for cell in line.columns(*[1] * columns, gap=gap)]


def _cut(
    start: float, length: float, shares: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    return [
        (start + unit * sum(shares[:at]) + gap * at, unit * share)
        for at, share in enumerate(shares)
    ]
