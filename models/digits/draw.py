"""Draws numbers as apps show them on tiles, and cuts them out as the reader does."""

import io
import math
import random
import re
import string
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# `src/picture/digits.rs` has the same alphabet and the same cut.
ALPHABET = "_0123456789k?"  # nothing, the digits, thousands, and any other mark
HEIGHT = 24
MARGIN_ABOVE = 0.25
MARGIN_BESIDE = 0.4
STRETCH = 1.3

FAINTEST = 12

Pixels = NDArray[np.float32]
Font = ImageFont.FreeTypeFont

# Letters that look like no digit. In many fonts, nothing tells O from 0, or l from 1.
LETTERS = "ACEFHLMNPRTUVWXYacdefhmnprtuvwxy+<>=#%@*?←→↑"
WORDS = ["Game over!", "GAME OVER", "You win!", "Try again", "Keep going", "New Game", "SCORE"]
SYMBOL_FONTS = ("D050000L", "StandardSymbols", "Math", "-math")


@dataclass
class Sample:
    pixels: NDArray[np.uint8]
    label: str


def has_digits(path: Path) -> bool:
    if any(name in path.name for name in SYMBOL_FONTS):
        return False
    characters = TTFont(path, lazy=True).getBestCmap() or {}
    return all(ord(character) in characters for character in string.digits + "kKAa")


def families(folder: Path) -> list[list[Path]]:
    """The usable fonts of each package."""
    found = [
        [
            path
            for path in sorted(package.rglob("*"))
            if path.suffix in (".ttf", ".otf", ".woff") and path.is_file() and has_digits(path)
        ]
        for package in sorted(folder.iterdir())
    ]
    return [paths for paths in found if paths]


def chance(probability: float) -> bool:
    return random.random() < probability


def log_uniform(low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def some_text() -> str:
    """Half the texts are no tile, so that the model reads digits and does not guess tiles."""
    kind = random.random()
    if kind < 0.36:
        tile = 2 ** random.randint(1, random.choice([4, 11, 20]))
        return f"{tile:,}" if chance(0.04) else str(tile)
    if kind < 0.39:
        return str(random.choice([2 ** random.randint(0, 9), 65, 131, 262])) + random.choice("kK")
    if kind < 0.48:
        return random.choice(["", "", "", ".", "·", "-", "_"])
    if kind < 0.5:
        return "0"
    digits = random.choices(string.digits, k=random.choice([1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6]))
    if kind < 0.88:
        return "".join(digits)
    return "".join(random.choice(LETTERS) if chance(0.75) else digit for digit in digits)


def label_of(text: str) -> str:
    return re.sub("[^0-9k]", "?", re.sub("[-,.·_]", "", text.replace("K", "k")))


def colour() -> Pixels:
    grey = random.choice([random.uniform(0, 255), random.uniform(0, 40), random.uniform(220, 255)])
    tint = np.random.normal(0, random.choice([0, 10, 60, 150]), 3)
    return np.clip(grey + tint, 0, 255).astype(np.float32)


def contrast_of(ink: Pixels, ground: Pixels) -> float:
    """Mostly that of brightness, since JPEG blurs the hue."""
    return float(abs((ink - ground) @ [0.3, 0.59, 0.11]) + abs(ink - ground).max() / 8)


def colour_against(ground: Pixels) -> Pixels:
    while True:
        ink = colour()
        if contrast_of(ink, ground) > 2 * FAINTEST:
            return ink


def lettering(text: str, font: Font) -> Image.Image:
    """The text as a mask, cut to its ink."""
    size = int(font.size)
    mask = Image.new("L", (size * (2 * len(text) + 2), size * 3))
    pen = ImageDraw.Draw(mask)
    pen.fontmode = "1" if size < 20 and chance(0.2) else "L"
    spacing = size * random.choice([0, 0, 0, random.uniform(-0.06, 0.2)])
    boldness = size * random.uniform(0, 0.025) if chance(0.15) else 0
    left = float(size)
    for mark in text:
        pen.text((left, size), mark, 255, font, stroke_width=boldness)
        left += font.getlength(mark) + spacing
    return mask.crop(mask.getbbox() or (0, 0, 1, 1))


def icon() -> Image.Image:
    """A scribble, which stands for the pictures on buttons."""
    mask = Image.new("L", (random.randint(20, 60), 30))
    pen = ImageDraw.Draw(mask)
    for _ in range(random.randint(1, 4)):
        corners = [(random.randrange(mask.width), random.randrange(30)) for _ in range(4)]
        corners += [(random.randrange(mask.width), edge) for edge in (0, 29)]
        pen.polygon(corners, random.choice([None, 120, 255]), 255, random.randint(1, 4))
    return mask


def paint(canvas: Pixels, mask: Image.Image, ink: Pixels, opacity: float = 1) -> None:
    canvas += np.asarray(mask, np.float32)[..., None] * (opacity / 255) * (ink - canvas)


def placed(mask: Image.Image, size: tuple[int, int], left: float, top: float) -> Image.Image:
    layer = Image.new("L", size)
    layer.paste(mask, (round(left), round(top)))
    return layer


def texture(size: tuple[int, int]) -> Pixels:
    """A gradient, a grain or a speckle, by the size of the noise that is stretched."""
    shape = [random.choice([1, 2, 2, 3, 6, 30]) for _ in size]
    noise = Image.fromarray(np.random.normal(0, 1, shape).astype(np.float32))
    return np.asarray(noise.resize(size, Image.Resampling.BICUBIC))[..., None]


def draw_surroundings(canvas: Pixels, width: int, height: int, contrast: float) -> None:
    """What lies around a number of this size: the tile's surface, and its edge."""
    size = (canvas.shape[1], canvas.shape[0])
    if chance(0.3):
        canvas += texture(size) * contrast * random.uniform(0, 0.13)
    if chance(0.5):
        reach_x = width / 2 + height * log_uniform(0.03, 0.8)
        reach_y = max(height * random.uniform(0.62, 1.3), reach_x * random.choice([0, 1, 1]))
        x, y = size[0] / 2 + height * random.uniform(-0.03, 0.03), size[1] / 2
        outside = Image.new("L", size, 255)
        ImageDraw.Draw(outside).rounded_rectangle(
            (round(x - reach_x), round(y - reach_y), round(x + reach_x), round(y + reach_y)),
            radius=int(min(reach_x, reach_y) * random.choice([0, 0.1, 0.3, 0.9])),
            fill=0,
        )
        paint(canvas, outside, colour())
        if chance(0.4):
            beyond = outside.filter(ImageFilter.MinFilter(random.choice([3, 3, 5])))
            paint(canvas, beyond, colour())


def veil(canvas: Pixels, contrast: float) -> None:
    """It leaves the number enough contrast to be read."""
    canvas += min(random.uniform(0.3, 0.78), 1 - FAINTEST / contrast) * (colour() - canvas)


def spoil(canvas: Pixels, height: int, contrast: float) -> Image.Image:
    """What happens to a screenshot: a veil, dither, coloured fringes, scaling and JPEG."""
    if chance(0.25):
        veil(canvas, contrast)
    if chance(0.12):
        grain = np.random.normal(0, 1, (*canvas.shape[:2], random.choice([1, 3])))
        canvas += grain * min(contrast / 10, random.uniform(0, 12))
    if height < 16 and chance(0.15):
        for channel, shift in ((0, 1), (2, -1)):
            canvas[..., channel] += (np.roll(canvas, shift, 1) - canvas)[..., channel] / 3
    picture = Image.fromarray(np.clip(canvas, 0, 255).astype(np.uint8))
    if chance(0.25):
        picture = picture.filter(ImageFilter.GaussianBlur(height * random.uniform(0.01, 0.06)))
    if chance(0.4):
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=random.randint(25 if height > 12 else 55, 95))
        picture = Image.open(file).convert("RGB")
    return picture


def cut(picture: Image.Image, width: int, height: int) -> NDArray[np.uint8]:
    """Cuts around the middle, with the errors that the reader makes in finding the ink."""
    slack = random.choice([0.06, 0.06, 0.15, 0.4])
    above, below, before, after = (height * random.uniform(-0.04, slack) for _ in range(4))
    if chance(0.15):
        before, after = (height * random.uniform(0, 0.9) for _ in range(2))
    line = height + above + below
    box = (
        (picture.width - width) / 2 - before - MARGIN_BESIDE * line,
        (picture.height - height) / 2 - above - MARGIN_ABOVE * line,
        (picture.width + width) / 2 + after + MARGIN_BESIDE * line,
        (picture.height + height) / 2 + below + MARGIN_ABOVE * line,
    )
    columns = STRETCH * HEIGHT * (box[2] - box[0]) / (box[3] - box[1])
    columns = 16 * min(max(round(columns / 16), 2), 8)
    method = random.choice([Image.Resampling.BOX, Image.Resampling.BILINEAR])
    return np.asarray(picture.resize((columns, HEIGHT), method, box))


def sample(font: Font) -> Sample:
    text = some_text()
    label, mask = label_of(text), lettering(text, font)
    if chance(0.02):
        label, mask = "?", icon()
    if font.size > 30:
        scale = log_uniform(7, 30) / font.getbbox("8", anchor="lt")[3]
        across = scale * random.choice([1, 1, random.uniform(0.6, 1.3)])
        scaled = (math.ceil(mask.width * across), math.ceil(mask.height * scale))
        mask = mask.resize(scaled, Image.Resampling.BOX)
    width, height = mask.size
    if not label:
        height = max(round(height * random.uniform(2.5, 6)), random.randint(6, 24))
        width = width if text else round(height * random.uniform(0.5, 4))
    size = (width + 4 * height + 2, 3 * height + 2)
    left, top = (size[0] - mask.width) / 2, (size[1] - mask.height) / 2
    layer = placed(mask, size, left, top)

    ground = colour()
    ink = colour_against(ground)
    canvas = np.zeros((size[1], size[0], 3), np.float32) + ground
    contrast = contrast_of(ink, ground)
    draw_surroundings(canvas, width, height, contrast)
    if height > 11 and chance(0.12):
        offset = height * random.uniform(0, 0.09)
        shadow = placed(mask, size, left + random.choice([0, offset]), top + offset)
        shadow = shadow.filter(ImageFilter.GaussianBlur(height * random.uniform(0, 0.12)))
        paint(canvas, shadow, colour(), random.uniform(0.2, 1))
    if height > 13 and chance(0.08):
        paint(canvas, layer.filter(ImageFilter.MaxFilter(3)), colour_against(ink))
    paint(canvas, layer, ink)

    if label and chance(0.15):
        # A message over the board, which often has a veil under it.
        if chance(0.7):
            veil(canvas, contrast)
            contrast = max(contrast / 4, FAINTEST)
        words = lettering(random.choice(WORDS), font)
        tall = math.ceil(height * random.uniform(0.4, 1.4))
        words = words.resize((math.ceil(words.width * tall / words.height), tall))
        rise = random.choice([-1, 1]) * (height + tall) * random.uniform(0.2, 0.6)
        start = random.uniform(-words.width, size[0] / 2)
        over = placed(words, size, start, (size[1] - tall) / 2 + rise)
        paint(canvas, over, colour_against(canvas[0, 0]))
    return Sample(cut(spoil(canvas, height, contrast), width, height), label)


def samples(fonts: list[list[Path]], count: int, seed: int) -> list[Sample]:
    """Every package is as likely as any other, however many fonts it has."""
    random.seed(seed)
    np.random.seed(seed)
    drawn: list[Sample] = []
    while len(drawn) < count:
        # Small sizes are hinted, as in a terminal.
        size = random.choice([40, 40, 40, random.randint(12, 22)])
        path = random.choice(random.choice(fonts))
        font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        is_slanted = re.search("Italic|Oblique", font.getname()[1] or "")
        drawn += [sample(font) for _ in range(1 if is_slanted else 10)]
    return drawn
