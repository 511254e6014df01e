"""Draws single squares as screenshots have them: any theme, with highlights, arrows, badges, blur and JPEG noise."""

from io import BytesIO
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from piece_sets import PieceSet, outline_of

# What the network sees. A square is drawn at twice that, inside a margin for a grid that was found a little off.
SIDE = 32
DRAWN, MARGIN = 64, 6
CANVAS = DRAWN + 2 * MARGIN
EMPTY = 12
FONTS = [ImageFont.load_default(size) for size in (10, 13, 16)]


def restyled(piece: Image.Image, is_white: bool, dice: Random) -> Image.Image:
    """The same shape in another hand: one body tone, an edge, and more or less of the inner lines."""
    piece = ImageOps.expand(piece, 6)
    shape = outline_of(piece.getchannel("A"))
    body = shape.filter(ImageFilter.MinFilter(dice.choice([3, 5, 5, 7])))
    if dice.random() < 0.5:
        body, shape = shape, shape.filter(ImageFilter.MaxFilter(dice.choice([3, 5, 7])))
    tone = dice.uniform(205, 255) if is_white else dice.uniform(10, 100)
    rows, columns = np.mgrid[-1 : 1 : piece.height * 1j, -1 : 1 : piece.width * 1j]
    light = tone + columns * dice.uniform(-30, 20) + rows * dice.uniform(-20, 10)
    light -= (columns > dice.uniform(0, 0.5)) * dice.uniform(0, 40 if is_white else 25)
    lines = np.asarray(piece.getchannel("L")) - 255.0 * is_white
    light += lines * dice.choice([0, 0, 0.3, 0.6, 1]) * (1 if is_white else dice.uniform(-0.3, 0.8))
    edge = dice.uniform(0, 110) if is_white else dice.uniform(0, 45) if dice.random() < 0.93 else dice.uniform(150, 230)
    inside = Image.fromarray(light.clip(0, 255).astype(np.uint8))
    styled = Image.merge("LA", (Image.composite(inside, Image.new("L", piece.size, round(edge)), body), shape))
    return styled.crop(shape.getbbox())


def wardrobe(sets: list[PieceSet], dice: Random) -> list[list[Image.Image]]:
    """For each of the twelve pieces, its pictures: as they were drawn, and in the shapes of either colour."""
    pictures: list[list[Image.Image]] = [[] for _ in range(EMPTY)]
    for pieces in sets:
        for label, piece in enumerate(pieces):
            twin = pieces[(label + 6) % 12]
            twin = Image.merge("LA", (ImageOps.invert(twin.getchannel("L")), twin.getchannel("A")))
            pictures[label] += [piece] * 10 + [restyled(it, label < 6, dice) for it in [piece] * 8 + [twin] * 4]
    return pictures


def ground(dice: Random, noise: np.random.Generator) -> Image.Image:
    tone = dice.choice([dice.randint(60, 255), dice.randint(110, 245)])
    canvas = Image.new("L", (CANVAS, CANVAS), min(255, max(0, tone + dice.randint(-90, 90))))
    canvas.paste(tone, (MARGIN, MARGIN, MARGIN + DRAWN, MARGIN + DRAWN))
    if dice.random() < 0.25:
        grain = noise.normal(128, dice.uniform(2, 14), (dice.choice([3, 8, 40]), dice.choice([3, 8, 40])))
        texture = Image.fromarray(grain.astype(np.uint8)).resize(canvas.size, Image.Resampling.BILINEAR)
        canvas = ImageChops.add(canvas, texture, offset=-128)
    pen, middle = ImageDraw.Draw(canvas, "L"), CANVAS // 2
    if dice.random() < 0.04:
        for x in range(-CANVAS, CANVAS, dice.randint(4, 8)):
            pen.line((x, CANVAS, x + CANVAS, 0), fill=max(0, tone - 110))
    if dice.random() < 0.08:
        pen.circle((middle, middle), dice.randint(6, 12), fill=max(0, tone - dice.randint(15, 90)))
    if dice.random() < 0.06:
        pen.circle((middle, middle), dice.randint(27, 32), outline=dice.randint(30, 230), width=dice.randint(2, 6))
    if dice.random() < 0.04:
        glow = Image.radial_gradient("L").resize(canvas.size).point(lambda far: max(0, 255 - 2 * far))
        canvas.paste(dice.randint(50, 120), mask=glow)
    if dice.random() < 0.06:
        pen.rectangle((MARGIN, MARGIN, MARGIN + DRAWN, MARGIN + DRAWN), outline=dice.randint(0, 255), width=3)
    for _ in range(dice.choice([0, 0, 0, 1, 1, 2])):
        corner = (MARGIN + dice.choice([1, 3, 53, 56]), MARGIN + dice.choice([0, 2, 47, 50]))
        pen.text(corner, dice.choice("abcdefgh12345678"), fill=dice.randint(0, 255), font=dice.choice(FONTS))
    return canvas


def put(canvas: Image.Image, piece: Image.Image, is_pawn: bool, dice: Random) -> None:
    height = round(DRAWN * (dice.uniform(0.54, 0.82) if is_pawn else dice.uniform(0.64, 0.95)))
    width = min(DRAWN - 2, round(height * piece.width / piece.height * dice.uniform(0.85, 1.25)))
    piece = piece.resize((width, height), Image.Resampling.BILINEAR)
    if dice.random() < 0.15:
        piece = ImageOps.mirror(piece)
    top = MARGIN + round((DRAWN - height) * dice.uniform(0.35, 0.85))
    left = (CANVAS - width) // 2 + dice.randint(-1, 1)
    if dice.random() < 0.15:
        canvas.paste(0, (left + 2, top + 2), piece.getchannel("A").point(lambda alpha: alpha // 3))
    canvas.paste(piece.getchannel("L"), (left, top), piece.getchannel("A"))


def overlay(canvas: Image.Image, dice: Random) -> None:
    middle = CANVAS // 2
    if dice.random() < 0.2:
        arrow = Image.new("L", canvas.size)
        pen, alpha, half = ImageDraw.Draw(arrow), dice.randint(90, 225), dice.randint(3, 8)
        aside = middle + dice.choice([0, 0, 0, 0, -28, 28, -44, 44])
        start, end = dice.choice([(0, CANVAS), (middle, CANVAS), (middle + 20, CANVAS), (0, middle - 22)])
        pen.rectangle((start, aside - half, end, aside + half), fill=alpha)
        if end < middle:
            pen.polygon([(end, aside - 18), (end + 27, aside), (end, aside + 18)], fill=alpha)
        angle = dice.choice([45 * dice.randrange(8), dice.uniform(0, 360)])
        canvas.paste(dice.randint(50, 200), mask=arrow.rotate(angle, Image.Resampling.BILINEAR))
    if dice.random() < 0.07:
        corner = (MARGIN + dice.choice([-2, 58, 62]), MARGIN + dice.choice([2, 6, 66]))
        pen = ImageDraw.Draw(canvas)
        pen.circle(corner, dice.randint(9, 14), fill=dice.randint(60, 200))
        pen.text(corner, dice.choice(["?", "??", "!", "?!", "*"]), fill=255, font=FONTS[2], anchor="mm")


def worn(canvas: Image.Image, dice: Random) -> Image.Image:
    """As it comes out of a small or compressed picture."""
    side = dice.choice([dice.randint(18, 40), dice.randint(40, DRAWN)])
    left, top = (MARGIN + dice.triangular(-4, 4) for _ in range(2))
    box = (left, top, left + DRAWN + dice.uniform(-2, 2), top + DRAWN + dice.uniform(-2, 2))
    square = canvas.resize((side, side), Image.Resampling.BILINEAR, box)
    if dice.random() < 0.3:
        file = BytesIO()
        square.save(file, "JPEG", quality=dice.randint(25, 90))
        square = Image.open(file)
    return square.resize((SIDE, SIDE), Image.Resampling.BILINEAR)


def draw(pictures: list[list[Image.Image]], count: int, dice: Random) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The squares, and what stands on each."""
    noise = np.random.default_rng(dice.getrandbits(32))
    labels = np.minimum(noise.integers(0, EMPTY + 3, count), EMPTY)
    squares = np.empty((count, SIDE, SIDE), np.uint8)
    for index, label in enumerate(labels):
        canvas = ground(dice, noise)
        if label != EMPTY:
            put(canvas, dice.choice(pictures[label]), label % 6 == 5, dice)
        overlay(canvas, dice)
        squares[index] = np.asarray(worn(canvas, dice))
    return squares, labels
