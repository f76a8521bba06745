"""The colours of the browser app's light theme."""

BOARD = "#b9aa99"

_INK, _WHITE = "#33281e", "#ffffff"
_TILES = (
    ("#cec2b3", _INK),
    ("#efe6db", _INK),
    ("#ecd9b0", _INK),
    ("#f6b777", _INK),
    ("#f59a5d", _INK),
    ("#f37f62", _INK),
    ("#c73a1a", _WHITE),
    ("#c3dc85", _INK),
    ("#74c9a4", _INK),
    ("#5cb5dc", _INK),
    ("#5559c4", _WHITE),
    ("#ffc928", _INK),
    ("#8e3fa8", _WHITE),
    ("#b0245c", _WHITE),
    ("#0f6b60", _WHITE),
    ("#23408e", _WHITE),
    ("#5a3a1a", _WHITE),
    ("#26211c", _WHITE),
)


def face_and_digits(value: int) -> tuple[str, str]:
    """The colours of a tile, or for 0 of an empty cell."""
    return _TILES[min(max(value.bit_length() - 1, 0), len(_TILES) - 1)]
