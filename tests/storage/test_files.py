import errno
import json
import os
from dataclasses import dataclass

import pytest

from voicegame.problem import ProblemError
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
