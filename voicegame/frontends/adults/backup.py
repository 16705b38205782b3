"""Backing up and restoring."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin import backup as admin
from voicegame.decks.limits import MEGABYTE
from voicegame.frontends.adults.visit import Routes, Visit, download
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import home

routes = Routes()


@routes.view
def backup(visit: Visit) -> web.Response:
    return visit.page("backup", folder=home(), megabytes=admin.MOST_BYTES // MEGABYTE)


@routes.view
def backup_file(visit: Visit) -> web.Response:
    now = admin.snapshot(visit.tell)
    return download(now.file_name, admin.packed(now))


def read_backup(visit: Visit) -> None:
    if "file" not in visit.uploads:
        raise ProblemError("backup-not-one")
    visit.go("restore", ticket=visit.desk.hold(admin.unpacked(visit.uploads["file"].content)))


routes.action(read_backup, admin.MOST_BYTES)


@routes.view
def restore(visit: Visit) -> web.Response:
    chosen = visit.desk.held(visit["ticket"], admin.Backup)
    changes = [visit.worded(note) for note in admin.consequences(chosen, visit.tell)]
    return visit.page("restore", changes=changes, ticket=visit["ticket"])


@routes.action
def confirm_restore(visit: Visit) -> None:
    chosen = visit.desk.held(visit["ticket"], admin.Backup)
    visit.desk.stop_game()
    admin.restore(chosen, visit.tell)
    visit.desk.hold(None)
    visit.tell(Note("backup-restored"))
    visit.go("children")
