"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; an editable install finds them in the checkout.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LOCALES = _DATA / "locales"
MANIFEST = _DATA / "models" / "manifest.toml"
