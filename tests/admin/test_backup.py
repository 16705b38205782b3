"""A class moves to another computer, and a bad file changes nothing."""

import io
import os
import sys
import unicodedata
import zipfile
from datetime import date
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.support.command import voicegame
from tests.support.records import answers, killed_after, practise, roster
from voicegame.admin import backup, backup_file, children
from voicegame.admin.children import add_child
from voicegame.cli.main import main
from voicegame.decks import is_file_name
from voicegame.problem import ProblemError
from voicegame.storage import copies as own
from voicegame.storage.copies import copies
from voicegame.storage.files import recover
from voicegame.storage.profiles import Assignment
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


@pytest.mark.parametrize("steps", range(0, 32, 3))
def test_a_killed_restore_is_undone_at_the_next_start(archive, home, capsys, steps):
    before = files(home)
    with killed_after(steps):
        backup.restore(backup_file.read_backup(archive), pytest.fail)
    # The undoing is itself cut short once.
    with killed_after(2):
        recover()
    assert main(["children"]) == 0
    if "Sam" in capsys.readouterr().out:
        assert {n: file for n, file in files(home).items() if ".part" not in n} == before
    else:
        assert answers(roster().find("Inès"), "fr") == "B"
        assert main(["restore", str(copies()[0].folder), "--yes"]) == 0
        assert roster().find("Sam")
        assert (home / "decks/mine.txt").exists()


ODD = {
    "decks/Unit 2: pets?.csv": b"cat",
    "decks/unit 2_ pets_.csv": b"dog",
    "decks/aux.txt": b"hen",
    "decks/forêt.txt": b"fox",
    "progress/en/x.json": b"{",
    "children.json.damaged-1": b"[",
}


@pytest.fixture
def odd(home):
    """A backup that holds damaged files, and names that Windows refuses."""
    children.assign(add_child("Sam", "", print).id, Assignment(deck="Unit 2: pets?.csv"), print)
    files_now = backup.snapshot(pytest.fail).files
    return backup_file.packed(backup_file.Backup(date(2026, 1, 5), {**files_now, **ODD}))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse these names")
def test_every_file_is_backed_up_and_comes_back(odd, home):
    backup.restore(backup_file.unpacked(odd), pytest.fail)
    assert files(home).items() >= ODD.items()
    again = backup_file.unpacked(backup_file.packed(backup.snapshot(lambda _: None))).files
    assert {*ODD.values()} <= {*again.values()}


def test_names_that_windows_refuses_are_changed_there_and_work_follows(odd, home, monkeypatch):
    monkeypatch.setattr(backup, "sys", SimpleNamespace(platform="win32"))
    told = [note.message for note in backup.consequences(backup_file.unpacked(odd), pytest.fail)]
    backup.restore(backup_file.unpacked(odd), pytest.fail)
    decks = {path.name: path.read_bytes() for path in (home / "decks").iterdir()}
    assert all(map(is_file_name, decks))
    assert (len({name.lower() for name in decks}), told.count("backup-renames")) == (4, 3)
    [work] = load_roster(lambda _: None).assignments.values()
    assert decks[work.deck] == b"cat"


@pytest.mark.parametrize(
    "renamed",
    [
        lambda name: f"My backup/{unicodedata.normalize('NFD', name)}",
        lambda name: "a/b/" + name.encode("cp1252").decode("cp437"),
        lambda name: name.replace("/", "\\"),
        lambda name: f"./{name}",
    ],
    ids=["Finder", "old encoding", "PowerShell", "tar"],
)
def test_a_backup_survives_being_zipped_again(odd, renamed):
    again = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(odd)) as old, zipfile.ZipFile(again, "w") as new:
        for name in old.namelist():
            new.writestr(renamed(name), old.read(name))
        for name in ("__MACOSX/._children.json", "decks/.DS_Store", "Thumbs.db", "decks/"):
            new.writestr(renamed(name), b"")
    assert backup_file.unpacked(again.getvalue()) == backup_file.unpacked(odd)


def test_an_unpacked_folder_is_restored_unless_a_file_has_gone(odd, tmp_path):
    with zipfile.ZipFile(io.BytesIO(odd)) as archive:
        archive.extractall(tmp_path / "unpacked")
    for path in (tmp_path, tmp_path / "unpacked"):
        assert backup_file.read_backup(path) == backup_file.unpacked(odd)
    (tmp_path / "unpacked/decks/forêt.txt").unlink()
    with pytest.raises(ProblemError, match=r"backup-damaged.*forêt"):
        backup_file.read_backup(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's tools")
def test_a_read_only_home_is_backed_up_and_an_unreadable_file_is_named(archive, home, tmp_path):
    (home / ".lock").unlink(missing_ok=True)
    (home / "decks/mine.txt").chmod(0)
    home.chmod(0o555)
    # Root may read and write anywhere, unless it gives those rights up.
    drop = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    done = voicegame("backup", tmp_path / "b.zip", "--lang", "en", launcher=drop)
    assert (done.returncode, done.stderr.count("decks/mine.txt")) == (1, 1)
    made = backup_file.read_backup(tmp_path / "b.zip")
    assert (made.roster.children[0].name, made.missing) == ("Sam", ("decks/mine.txt",))


def test_the_game_keeps_a_few_backups_and_one_a_day(home, monkeypatch):
    practise(add_child("Sam", "", pytest.fail), "A")
    for day in (1, 1, 2, 3, 3, 4):
        monkeypatch.setattr(
            own, "date", mock.Mock(wraps=date, today=lambda d=day: date(2026, 1, d))
        )
        own.keep_daily_copy()
    assert [copy.day.day for copy in copies()] == [4, 3, 2]
    assert backup_file.read_backup(copies()[0].folder).files == backup.snapshot(print).files
