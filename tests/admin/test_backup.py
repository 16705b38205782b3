"""A class moves to another computer, and a bad file changes nothing."""

import io
import zipfile
from datetime import date
from pathlib import Path

import pytest

from voicegame.admin import backup_file
from voicegame.admin.children import add_child
from voicegame.cli.main import main
from voicegame.problem import ProblemError
from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, Progress
from voicegame.storage.roster import load_roster
from voicegame.storage.settings import SettingsChange, load_settings


def files(folder):
    found = (p for p in folder.rglob("*") if p.is_file() and p.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture
def archive(home, tmp_path, monkeypatch):
    """The backup of another computer. This one has a child and a deck of its own."""
    other = tmp_path / "other"
    with monkeypatch.context() as patch:
        patch.setenv("VOICEGAME_HOME", str(other))
        journal = Journal(add_child("Inès", "Roy", pytest.fail), Progress("Inès", "fr"))
        journal.add(Attempt(date(2026, 1, 5), Exercise.FIRST, "B", Outcome.RIGHT))
        journal.store(pytest.fail)
        SettingsChange({"pace": -1, "microphone": "Theirs"}).store(pytest.fail)
        for name in ("decks/été.csv", "decks/media/a.png", "decks/~$été.csv", "models/big.bin"):
            (other / name).parent.mkdir(exist_ok=True)
            (other / name).write_text(name, encoding="utf-8")
        assert main(["backup", str(tmp_path / "class.zip")]) == 0
    add_child("Sam", "", pytest.fail)
    SettingsChange({"microphone": "Mine"}).store(pytest.fail)
    for name in ("decks/mine.txt", "models/kept.bin"):
        (home / name).parent.mkdir()
        (home / name).touch()
    return tmp_path / "class.zip"


def test_a_restore_says_what_it_replaces_and_waits_for_a_yes(archive, home, capsys):
    before = files(home)
    assert main(["restore", str(archive), "--lang", "en"]) == 1
    assert "so removed: Sam, mine.txt." in capsys.readouterr().out
    assert files(home) == before

    assert main(["restore", str(archive), "--yes"]) == 0
    theirs, ours = files(archive.parent / "other"), files(home)
    kept = {name.split("/", 2)[2]: ours.pop(name) for name in list(ours) if "backups/" in name}
    assert kept.keys() ^ before.keys() == {"voicegame-backup.json", "models/kept.bin"}
    assert theirs.keys() ^ ours.keys() == {"decks/~$été.csv", "models/big.bin", "models/kept.bin"}
    differing = {name for name in ours if theirs.get(name, ours[name]) != ours[name]}
    assert differing == {"settings.json", "children.json"}
    assert [child.name for child in load_roster(pytest.fail).children] == ["Inès Roy"]
    assert (load_settings(pytest.fail).pace, load_settings(pytest.fail).microphone) == (-1, "Mine")


def test_a_backup_never_replaces_a_file(archive):
    before = archive.read_bytes()
    assert main(["backup", str(archive)]) == 1
    assert archive.read_bytes() == before


def changed(archive, name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(packed, "w") as new:
        for each, file in ({n: old.read(n) for n in old.namelist()} | {name: content}).items():
            if file is not None:
                new.writestr(each, file)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("voicegame-backup.json", None, "backup-not-one"),
        ("voicegame-backup.json", '{"version": 2}', "backup-too-new"),
        ("children.json", None, "backup-damaged"),
        ("children.json", '{"version": 1, "recent": ["nobody"]}', "backup-damaged"),
        ("settings.json", '{"version": 99}', "file-too-new"),
        ("progress/fr/x.json", "{", "backup-damaged"),
        ("models/a.bin", "", "backup-damaged"),
        ("decks/../../a.csv", "", "backup-damaged"),
        ("decks/C:a.csv", "", "backup-damaged"),
        ("/decks/a.csv", "", "backup-damaged"),
    ],
)
def test_a_bad_backup_is_refused(archive, name, content, message):
    with pytest.raises(ProblemError, match=message):
        backup_file.unpacked(changed(archive, name, content))


def test_a_cut_or_oversized_backup_is_refused(archive, monkeypatch):
    with pytest.raises(ProblemError, match="backup-not-one"):
        backup_file.unpacked(archive.read_bytes()[:-30])
    monkeypatch.setattr(backup_file, "MOST_UNPACKED_BYTES", 100)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(ProblemError, match="backup-too-large"):
        backup_file.read_backup(archive)


@pytest.mark.parametrize("failing", range(7))
def test_a_restore_that_fails_midway_changes_nothing(archive, home, monkeypatch, failing):
    before, rename, calls = files(home), Path.rename, iter(range(99))

    def unreliable(source, target):
        if next(calls) == failing:
            raise OSError(5, "Input/output error")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unreliable)
    assert main(["restore", str(archive), "--yes"]) == 1
    assert files(home) == before
