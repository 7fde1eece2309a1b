"""What lies behind a picture that is partly clear."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

WHITE, NIGHT, GREY = "#ffffff", "#150c26", "#8a8694"
PALE, DARK = slice(225, None), slice(50)  # levels of lightness that are lost on white, and on the night
NOTICEABLE, NEARLY_FULL = 0.15, 0.9  # shares of the shapes, and of the whole picture


def backed(picture: Image.Image) -> Image.Image:
    """Pictures are shown on white, where white shapes on nothing would vanish. Those get a backing of their own."""
    alpha = picture.getchannel("A")
    faintest, strongest = ImageStat.Stat(alpha).extrema[0]
    if faintest == strongest:
        return picture
    shapes = alpha.point(lambda level: 255 * (level > strongest / 2))
    outlines = ImageChops.subtract(shapes, shapes.filter(ImageFilter.MinFilter(3)))
    if not outlines.getbbox() or ImageStat.Stat(shapes).mean[0] > 255 * NEARLY_FULL:
        return picture
    lightness = picture.convert("L")

    def share_of(levels: slice) -> float:
        """White within a dark outline is seen, and a white fringe is no loss, so the lesser share counts."""
        counts = (lightness.histogram(mask) for mask in (shapes, outlines))
        return min(sum(it[levels]) / sum(it) for it in counts)

    if share_of(PALE) < NOTICEABLE:
        return picture
    return on(NIGHT if share_of(DARK) < NOTICEABLE else GREY, picture)


def on(colour: str, picture: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, colour), picture)
