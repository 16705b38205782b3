import errno
import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from voicegame.problem import ProblemError
from voicegame.storage import files
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings, SettingsChange, load_settings


@dataclass(frozen=True)
class Note:
    text: str


NOTES = Format(Note)


def write(path, note, warn=pytest.fail):
    NOTES.update(path, lambda _: note, warn)


def test_a_document_is_stored_with_its_version(tmp_path):
    path = tmp_path / "é cole" / "note.json"
    write(path, Note("ça"))
    assert json.loads(path.read_bytes()) == {"version": 1, "text": "ça"}
    assert NOTES.read(path, pytest.fail) == Note("ça")
    assert NOTES.read(tmp_path / "absent.json", pytest.fail) is None


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "te',
        b"[]",
        b"\xff\xfe",
        b'{"version": 1, "text": 3}',
        b'{"text": ""}',
        b"[" * 10**5,
    ],
    ids=["empty", "cut", "list", "binary", "wrong type", "no version", "nested"],
)
def test_each_damaged_file_is_kept_aside_under_a_name_of_its_own(tmp_path, content):
    path, problems = tmp_path / "note.json", []
    for _ in range(2):
        path.write_bytes(content)
        assert NOTES.read(path, problems.append) is None
    assert [problem.message for problem in problems] == ["file-damaged"] * 2
    assert [kept.read_bytes() for kept in tmp_path.iterdir()] == [content] * 2


def test_a_damaged_file_is_not_overwritten_even_if_it_was_never_read(tmp_path):
    path = tmp_path / "note.json"
    path.write_bytes(b'{"version": 1, "text": "prec')
    write(path, Note("new"), print)
    assert (tmp_path / "note.json.damaged-1").read_bytes() == b'{"version": 1, "text": "prec'


def test_the_file_of_a_later_release_is_neither_moved_nor_overwritten(tmp_path):
    path, problems = tmp_path / "note.json", []
    path.write_text('{"version": 2}')
    assert NOTES.read(path, problems.append) is None
    with pytest.raises(ProblemError, match="file-too-new"):
        write(path, Note(""))
    assert (problems[0].message, path.read_text()) == ("file-too-new", '{"version": 2}')


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (errno.ENOSPC, "file-disk-full"),
        (errno.EROFS, "file-read-only"),
        (errno.EIO, "file-not-written"),
    ],
)
def test_a_failed_write_names_its_cause_and_leaves_the_old_file(
    tmp_path, monkeypatch, code, message
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "note.json"
    write(path, Note("old"))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ProblemError, match=message):
        write(path, Note("new"))
    assert NOTES.read(path, pytest.fail) == Note("old")
    assert list(tmp_path.iterdir()) == [path]


def test_a_change_of_settings_keeps_the_other_settings():
    SettingsChange({"language": "fr"}).store(pytest.fail)
    SettingsChange({"pace": 2}).store(pytest.fail)
    assert load_settings(pytest.fail) == Settings(language="fr", pace=2)


def test_an_older_version_goes_through_each_migration_since(tmp_path):
    steps = (lambda old: {"words": old["word"]}, lambda old: {"text": old["words"]})
    path = tmp_path / "note.json"
    for old in ('{"version": 1, "word": "ça"}', '{"version": 2, "words": "ça"}'):
        path.write_text(old, encoding="utf-8-sig")
        assert Format(Note, steps).read(path, pytest.fail) == Note("ça")


def test_the_draft_of_a_killed_copy_goes_at_the_next_write(tmp_path):
    for name in (".voicegame-0123abcd.part", "film.mp4.part"):
        (tmp_path / name).touch()
    write(tmp_path / "note.json", Note(""))
    assert {path.name for path in tmp_path.iterdir()} == {"note.json", "film.mp4.part"}


def test_a_page_has_ordinary_permissions_and_waits_for_a_file_that_is_held(tmp_path, monkeypatch):
    real, refusals = Path.replace, [PermissionError()] * 2

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return real(draft, path)

    monkeypatch.setattr(files, "_FILES_GET_HELD", True)
    monkeypatch.setattr(Path, "replace", held)
    files.write_atomically(tmp_path / "cards.html", b"cards")
    (tmp_path / "plain").touch()
    assert (tmp_path / "cards.html").stat().st_mode == (tmp_path / "plain").stat().st_mode
