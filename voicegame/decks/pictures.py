"""A photograph or a drawing, made the size of a card and cleared of all but its pixels."""

import io
import warnings

from voicegame.decks import limits
from voicegame.problem import ProblemError

LONGEST_SIDE = 800
_KINDS = ("JPEG", "PNG", "GIF", "WEBP")


def card_sized(content: bytes, longest_side: int = LONGEST_SIDE) -> tuple[str, bytes]:
    """The kind ("jpeg" or "png") and the content of a new file, which is the right way up.

    A photograph's metadata may tell where a child lives, so none of it is copied.
    """
    from PIL import Image, ImageOps

    too_large = ProblemError("deck-vast-image", limit=limits.PICTURE_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=_KINDS)
            # A JPEG can be decoded at a fraction of its size.
            image.draft(None, (longest_side, longest_side))
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            kind, mode = ("png", "RGBA") if image.has_transparency_data else ("jpeg", "RGB")
            ImageOps.exif_transpose(image, in_place=True)
            image = image.convert(mode)
    except ProblemError:
        raise
    except Image.DecompressionBombError as error:
        raise too_large from error
    # Pillow's decoders fail in many ways on a damaged file.
    except Exception as error:
        raise ProblemError("deck-not-an-image") from error
    image.thumbnail((longest_side, longest_side))
    image.info = {}
    file = io.BytesIO()
    image.save(file, kind, quality=85)
    return kind, file.getvalue()
