"""Print and play: a whole game as a PDF. The game's edition does the drawing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour.engine import Refused
from parlour.printing.order import Order, Paper, Printout

if TYPE_CHECKING:
    from parlour.printing.canvas import Canvas

__all__ = ["Draw", "Order", "Paper", "Printout", "print_game"]

Draw = Callable[["Canvas", Order], None]


def print_game(order: Order, load_drawing: Callable[[], Draw]) -> Printout:
    """The libraries behind this are an optional extra, and slow to import."""
    try:
        from parlour.printing.canvas import Canvas
    except ModuleNotFoundError as error:
        raise Refused("printing_not_installed") from error
    canvas = Canvas(order.paper, order.fonts)
    load_drawing()(canvas, order)
    return canvas.finish()
