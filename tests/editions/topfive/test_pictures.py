"""The built-in picture cards stay small, described and plain enough to draw anywhere."""

import re
from xml.etree import ElementTree

import pytest

from parlour.editions.topfive.built_in_cards import picture_files

SVG = "{http://www.w3.org/2000/svg}"
FILES = {file.name: file for file in picture_files().values()}
NAMES = sorted(FILES)

# What both a browser's <img> and the PDF writer can draw, with nothing to fetch or run.
SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
GEOMETRY = {"d", "points", "transform", "width", "height", "r", "rx", "ry"}
POSITION = {"x", "y", "cx", "cy", "x1", "y1", "x2", "y2"}
STROKE = {"stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
FILL = {"fill", "fill-opacity"}

each_picture = pytest.mark.parametrize("name", NAMES)


def source(name):
    return FILES[name].read_text(encoding="utf-8")


def picture(name):
    return ElementTree.fromstring(source(name))


def test_there_are_twenty_pictures_with_different_titles():
    titles = {picture(name).findtext(f"{SVG}title") for name in NAMES}
    assert len(NAMES) == len(titles) == 20


@each_picture
def test_a_picture_is_a_small_file_named_by_a_slug(name):
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*\.svg", name)
    assert len(source(name).encode()) < 30_000


@each_picture
def test_a_picture_scales_to_fit_a_four_by_three_card(name):
    assert picture(name).tag == f"{SVG}svg"
    assert picture(name).attrib == {"viewBox": "0 0 800 600"}


@each_picture
def test_a_picture_has_a_short_title_and_alt_text_in_sentences(name):
    title = picture(name).findtext(f"{SVG}title", "")
    alt_text = picture(name).findtext(f"{SVG}desc", "")
    assert 0 < len(title) <= 40
    assert len(title) < len(alt_text) <= 300
    assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", alt_text)


@each_picture
def test_a_picture_uses_only_plain_shapes_in_flat_colours(name):
    _svg, _title, _alt_text, *shapes = picture(name).iter()
    assert shapes
    for shape in shapes:
        assert shape.tag.removeprefix(SVG) in SHAPES
        assert set(shape.attrib) <= GEOMETRY | POSITION | STROKE | FILL
        for paint in ("fill", "stroke"):
            assert re.fullmatch(r"none|#([0-9a-f]{3}){1,2}", shape.get(paint, "none"))


@each_picture
def test_a_picture_has_one_element_a_line(name):
    assert all(len(re.findall(r"<\w", line)) <= 1 for line in source(name).splitlines())
