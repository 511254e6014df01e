"""The freely licensed piece sets that the network learns from. static/CREDITS.txt names their makers."""

import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

NAMES = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"]
LETTERS = "kqrbnp"
HEIGHT = 96

# Twelve pictures in grey with alpha: White's in the order of NAMES, then Black's.
PieceSet = list[Image.Image]
PIECES = [(colour, name) for colour in ("White", "Black") for name in NAMES]


def trimmed(picture: Image.Image) -> Image.Image:
    picture = picture.convert("LA")
    picture = picture.crop(picture.getchannel("A").point(lambda alpha: 255 * (alpha > 100)).getbbox())
    return picture.resize((round(HEIGHT * picture.width / picture.height), HEIGHT), Image.Resampling.LANCZOS)


def rendered(svg: bytes, element: str = "") -> Image.Image:
    command = ["rsvg-convert", "--height", "200", "--keep-aspect-ratio", *(["--export-id", element] if element else [])]
    return trimmed(Image.open(BytesIO(subprocess.run(command, input=svg, capture_output=True, check=True).stdout)))


def outline_of(ink: Image.Image) -> Image.Image:
    """All that the ink encloses, with narrow gaps closed."""
    closed = ImageOps.expand(ink, 8).filter(ImageFilter.MaxFilter(5)).point(lambda alpha: 255 * (alpha > 127))
    ImageDraw.floodfill(closed, (0, 0), 128)
    inside = closed.point(lambda value: 255 * (value != 128)).filter(ImageFilter.MinFilter(5))
    return ImageChops.lighter(ImageOps.crop(inside, 8), ink)


def inked(ink: Image.Image) -> Image.Image:
    """Black ink on a white body."""
    return Image.merge("LA", (ImageOps.invert(ink), outline_of(ink)))


def from_font(path: Path) -> PieceSet:
    def glyph(sign: str) -> Image.Image:
        ink = Image.new("L", (300, 300))
        ImageDraw.Draw(ink).text((150, 150), sign, fill=255, font=ImageFont.truetype(path, 160), anchor="mm")
        return trimmed(inked(ink))

    return [glyph(sign) for sign in "♔♕♖♗♘♙♚♛♜♝♞♟"]


def from_icons(folder: Path) -> PieceSet:
    """An icon has one colour, so White's is the same shape with a dark edge."""
    shapes = [rendered((folder / f"chess-{name.lower()}.svg").read_bytes()).getchannel("A") for name in NAMES]
    shapes = [ImageOps.expand(shape, 4) for shape in shapes]
    edged = [Image.merge("LA", (shape, shape.filter(ImageFilter.MaxFilter(5)))) for shape in shapes]
    return [trimmed(it) for it in edged + [Image.merge("LA", (Image.new("L", it.size), it)) for it in shapes]]


def load(root: Path) -> list[PieceSet]:
    share = root / "usr/share"
    pychess = share / "pychess/pieces"

    def sheet(path: Path) -> PieceSet:
        return [rendered(path.read_bytes(), colour + name) for colour, name in PIECES]

    def files(folder: Path, names: list[str]) -> PieceSet:
        return [rendered((folder / f"{name}.svg").read_bytes()) for name in names]

    def of_gnome(style: str) -> PieceSet:
        extract = ["gresource", "extract", str(root / "usr/games/gnome-chess")]
        paths = [f"/org/gnome/Chess/pieces/{style}/{colour.lower()}{name}.svg" for colour, name in PIECES]
        return [rendered(subprocess.run([*extract, it], capture_output=True, check=True).stdout) for it in paths]

    short = [colour + letter for colour in "wb" for letter in LETTERS]
    fonts = [
        "dejavu/DejaVuSans",
        "noto/NotoSansSymbols2-Regular",
        "freefont/FreeSerif",
        "ancient-scripts/Symbola_hint",
    ]
    return [
        *(files(pychess / name, short) for name in ("cburnett", "merida", "kosal")),
        *(sheet(pychess / name / f"{name}.svg") for name in ("celtic", "fantasy")),
        *(sheet(share / f"knights/themes/{name}.svgz") for name in ("gray", "xboard2")),
        *(of_gnome(style) for style in ("simple", "fancy")),
        files(share / "games/xboard/themes/default", [colour + name for colour, name in PIECES]),
        *(from_font(share / f"fonts/truetype/{name}.ttf") for name in fonts),
        from_icons(root / "package/svgs/solid"),
        from_icons(root / "package/svg"),
    ]
