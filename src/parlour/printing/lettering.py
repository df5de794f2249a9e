"""Setting text: embedded fonts, fitting it to a box, and characters that no font has."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import fontpkg_lilita_one
import fontpkg_noto_sans
import fontpkg_noto_sans_arabic
import fontpkg_nunito
from fpdf import FPDF

from parlour.engine import Refused
from parlour.printing.palette import INK
from parlour.printing.rectangles import Box

_POINT = 25.4 / 72
_LEADING = 1.22
_STAND_IN = "\ufffd"
_NOTO = fontpkg_noto_sans.ROOT / "files/NotoSans[wdth,wght].ttf"
_ARABIC = fontpkg_noto_sans_arabic.ROOT / "files/NotoSansArabic[wdth,wght].ttf"


@dataclass(frozen=True)
class Style:
    """How text looks. It shrinks from `size`, in points, until it fits."""

    size: float
    face: Literal["body", "display"] = "body"
    colour: str = INK
    align: Literal["L", "C", "R"] = "C"
    from_top: bool = False


def display(size: float, colour: str = INK, align: Literal["L", "C", "R"] = "C") -> Style:
    return Style(size, "display", colour, align)


class Lettering:
    """Writes on one PDF. It breaks lines itself, as fpdf2 cannot shrink text to fit."""

    def __init__(self, pdf: FPDF, extra_fonts: Sequence[Path]) -> None:
        self.missing: dict[str, None] = {}
        self._pdf = pdf
        self._widths: dict[tuple[str, str], float] = {}
        pdf.add_font("display", fname=fontpkg_lilita_one.ROOT / "files/LilitaOne-Regular.ttf")
        nunito = fontpkg_nunito.ROOT / "files/Nunito[wght].ttf"
        pdf.add_font("body", fname=nunito, variations={"wght": 700.0})
        self._latin = self._characters("body")
        for number, path in enumerate((_NOTO, _ARABIC, *extra_fonts)):
            try:
                pdf.add_font(f"fallback{number}", fname=path)
            except Exception as error:  # A file that is no font fails in many ways.
                raise Refused("not_a_font", file=path.name) from error
        pdf.set_fallback_fonts(list(pdf.fonts)[1:])
        self._known = set().union(*map(self._characters, pdf.fonts))
        self._can_shape = find_spec("uharfbuzz") is not None
        if not self._can_shape:
            # They would come out backwards and unjoined, so they are reported as missing.
            self._known = {
                it for it in self._known if unicodedata.bidirectional(it) not in ("R", "AL")
            }

    def write(self, box: Box, text: str, style: Style) -> float:
        """Fit the text into the box, and give the height that it took."""
        text = "".join(map(self._printable, text))
        pdf, size = self._pdf, style.size
        pdf.set_font(style.face, size=size)
        self._shape(text)
        lines = list(self._wrap(text, box.width / size))
        while (len(lines) * _LEADING - 0.3) * size * _POINT > box.height:
            size *= 0.95
            lines = list(self._wrap(text, box.width / size))
        pdf.set_font_size(size)
        pdf.set_text_color(style.colour)
        step = size * _POINT * _LEADING
        top = box.y if style.from_top else box.middle(0, step * len(lines)).y
        for number, line in enumerate(lines):
            pdf.set_xy(box.x, top + number * step)
            pdf.cell(box.width, step, line, align=style.align)
        return step * len(lines)

    def _characters(self, font: str) -> set[str]:
        return set(map(chr, getattr(self._pdf.fonts[font], "cmap", ())))

    def _printable(self, character: str) -> str:
        if character in self._known:
            return character
        if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            return ""  # Joiners and variation selectors have no look of their own.
        self.missing[character] = None
        return _STAND_IN

    def _shape(self, text: str) -> None:
        """Shaping is slow, so it is on only for the scripts that may need it."""
        kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
        direction = "ltr" if next(kinds, "L") == "L" else "rtl"
        needed = not self._latin.issuperset(text)
        self._pdf.set_text_shaping(needed and self._can_shape, direction=direction)

    def _wrap(self, text: str, room: float) -> Iterator[str]:
        line, used = "", 0.0
        for word in text.split():
            # A word wider than a line, as Chinese sentences are, breaks anywhere.
            pieces = [word] if self._width(word) <= room else list(word)
            for space, piece in zip([" ", *[""] * len(pieces)], pieces, strict=False):
                needed = self._width(space) + self._width(piece)
                if line and used + needed <= room:
                    line, used = line + space + piece, used + needed
                else:
                    if line:
                        yield line
                    line, used = piece, self._width(piece)
        yield line

    def _width(self, word: str) -> float:
        """At a size of one point."""
        key = (self._pdf.font_family, word)
        if key not in self._widths:
            self._widths[key] = self._pdf.get_string_width(word) / self._pdf.font_size_pt
        return self._widths[key]
