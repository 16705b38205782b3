## voicegame hear

hear-accept = { $file }: understood { $meaning } ({ $ms } ms).
hear-confirm = { $file }: would ask first about { $meaning } ({ $ms } ms).
hear-reject = { $file }: not meant for the game ({ $ms } ms).
hear-remark = { $file }: no move, but a remark to reply to: { $meaning } ({ $ms } ms).
hear-choices-unreadable = The list of choices { $path } cannot be opened: { $reason }.
hear-choices-not-text = The list of choices { $path } cannot be read as text. Save it in UTF-8.
hear-choices-empty = The list of choices { $path } is empty. Write one choice on each line.
hear-players-need-deck = --players goes with a deck, and not with --choices or --letters.

## The Whisper engine

whisper-damaged = The Whisper model in { $path } is damaged, or from another version. "voicegame models fetch" replaces it.
