"""Backing up and restoring."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin import backup as admin
from voicegame.admin.backup_file import MOST_BYTES, Backup, from_files, packed, unpacked
from voicegame.admin.backup_file import read_backup as read_stored
from voicegame.decks.limits import MEGABYTE
from voicegame.frontends.adults.visit import Routes, Visit, download
from voicegame.problem import Note, ProblemError
from voicegame.storage.copies import copies
from voicegame.storage.files import home

routes = Routes()


@routes.view
def backup(visit: Visit) -> web.Response:
    visit.tell_all(admin.shortcomings())
    return visit.page("backup", folder=home(), megabytes=MOST_BYTES // MEGABYTE, copies=copies())


@routes.view
def backup_file(visit: Visit) -> web.Response:
    now = admin.snapshot(visit.tell)
    return download(now.file_name, packed(now))


def read_backup(visit: Visit) -> None:
    if file := visit.uploads.get("file"):
        chosen = unpacked(file.content)
    else:
        chosen = from_files({each.name: each.content for each in visit.uploads.values()})
    visit.go("restore", ticket=visit.desk.hold(chosen))


routes.action(read_backup, MOST_BYTES)


@routes.action
def read_own_backup(visit: Visit) -> None:
    if (copy := next((c for c in copies() if c.folder.name == visit["copy"]), None)) is None:
        raise ProblemError("adults-upload-gone")
    visit.go("restore", ticket=visit.desk.hold(read_stored(copy.folder)))


@routes.view
def restore(visit: Visit) -> web.Response:
    chosen = visit.desk.held(visit["ticket"], Backup)
    changes = [visit.worded(note) for note in admin.consequences(chosen, visit.tell)]
    return visit.page("restore", changes=changes, ticket=visit["ticket"])


@routes.action
def confirm_restore(visit: Visit) -> None:
    chosen = visit.desk.held(visit["ticket"], Backup)
    visit.desk.stop_game()
    admin.restore(chosen, visit.tell)
    visit.desk.hold(None)
    visit.tell(Note("backup-restored"))
    visit.go("children")
