# For the adult: files that could not be read or written.

file-disk-full = The disk is full, so { $path } was not saved. Free some space: what was saved before is intact.
file-read-only = { $path } was not saved, because its folder cannot be written to. Choose another folder; VOICEGAME_HOME moves the game's own files.
file-not-written = { $path } was not saved: { $cause }.
file-not-read = { $path } could not be read: { $cause }.
file-damaged = { $path } is damaged. It has been kept as { $aside }.
file-damaged-in-place = { $path } is damaged, and could not be moved aside.
file-too-new = { $path } comes from a newer version of voicegame. It is left as it is: update voicegame to use it.
file-busy = Nothing could be saved in { $path } just now, because another copy of voicegame is holding it.

name-shared = Several children are called { $name }: { $names }. Give the whole name.
roster-gone = That child or class is no longer there.
