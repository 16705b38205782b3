"""Pictures that carry what a phone writes into them."""

import io

from PIL import ExifTags, Image, PngImagePlugin

SECRET = b"12 Orchard Lane"


def picture(kind, size=(60, 40), mode="RGB", turned=False):
    """Red on the left and blue on the right, with SECRET in every place that can hold it."""
    image = Image.new(mode, size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6 if turned else 1
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: SECRET.decode()}
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", SECRET.decode())
    file = io.BytesIO()
    image.save(file, kind, exif=exif, comment=SECRET, xmp=SECRET, pnginfo=text)
    return file.getvalue() + SECRET
