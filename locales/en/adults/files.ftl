# For the adult: files that could not be read or written.

file-disk-full = The disk is full, so { $path } was not saved. Free some space: what was saved before is intact.
file-read-only = { $path } was not saved, because its folder cannot be written to. Choose another folder; VOICEGAME_HOME moves the game's own files.
file-not-written = { $path } was not saved: { $cause }.
file-not-read = { $path } could not be read: { $cause }.
file-damaged = { $path } is damaged. It has been kept as { $aside }.
file-damaged-in-place = { $path } is damaged, and could not be moved aside.
file-mended = Part of { $path } was damaged. Every answer that could still be read is kept, and so is the damaged file, as { $aside }.
file-partly-read = Part of { $path } is damaged. Every answer that could still be read is used.
file-change-undone = A restore or another change was cut short last time, and has been undone. Nothing is lost: do it again if you still want it.
file-too-new = { $path } comes from a newer version of voicegame. It is left as it is: update voicegame to use it.
file-busy = Nothing could be saved in { $path } just now, because another copy of voicegame is holding it.

name-shared = Several children are called { $name }: { $names }. Give one of those names in full.
roster-gone = That child or class is no longer there.
