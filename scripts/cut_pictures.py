"""Makes the game's picture set from Twemoji's own package.

    npm pack @discordapp/twemoji@16.0.1
    python scripts/cut_pictures.py discordapp-twemoji-16.0.1.tgz

A teacher's deck may use any emoji, so all are kept, except the skin tones of the compound ones,
which the game can show without their tone.
"""

from __future__ import annotations

import argparse
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from voicegame.frontends.artwork import EMOJI_SET, SKIN_TONES, emoji_name


def kept(package: Path) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(package) as archive:
        names = {PurePosixPath(name).name.replace("-fe0f", "") for name in archive.getnames()}
        for member in archive:
            path = PurePosixPath(member.name)
            if path.suffix != ".svg" or (file := archive.extractfile(member)) is None:
                continue
            emoji = "".join(chr(int(point, 16)) for point in path.stem.split("-"))
            toneless = "".join(point for point in emoji if point not in SKIN_TONES)
            is_compound = "\N{ZERO WIDTH JOINER}" in emoji
            if emoji == toneless or not is_compound or emoji_name(toneless) not in names:
                yield emoji_name(emoji), file.read()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("package", type=Path)
    pictures = sorted(kept(parser.parse_args().package))
    with zipfile.ZipFile(EMOJI_SET, "w") as archive:
        for name, content in pictures:
            # With no date in it, the same package always gives the same file.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    print(f"{len(pictures)} pictures, {EMOJI_SET.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
