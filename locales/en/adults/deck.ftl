# Own decks, for the adult.

## A file that cannot be played

deck-not-found = There is no file { $path }. "voicegame deck new" writes a deck to start from.
deck-not-a-deck = { $path } is not a CSV file, a word list or a workbook. Open it in your spreadsheet and save it as .xlsx or CSV.
deck-damaged-workbook = { $path } is not a workbook that can be read: it may be damaged, or have a password. Open it in your spreadsheet and save it again, as .xlsx or CSV.
deck-vast-workbook = { $path } takes too much memory to read. It probably has a stray cell far from the others: press Ctrl+End in your spreadsheet to find it, and delete it. Or copy the words into a new file.
deck-empty = { $path } holds no card.
deck-too-few-words = { $path } needs at least { $size } different words, and has { $count }.
deck-too-large = { $path } is larger than { $limit } MB, which is the limit. Save only its words, as CSV.
deck-unpacks-too-large = { $path } is too large once unpacked: the limit is { $limit } MB. Save only its words, as CSV.
deck-too-many-rows = { $path } has more than { $limit } rows, which is the limit.
deck-too-many-cards = { $path } has more than { $limit } cards, the limit for a deck.
deck-too-many-aliases = { $path }, row { $row }: "{ $text }" has more than { $limit } aliases, the limit for a card.
deck-long-name = { $path }, row { $row }: "{ $text }…" is longer than { $limit } characters, the limit for a name.
deck-encoding = { $path }, from row { $row }: some accents cannot be read. The file may be in an old encoding, or mix two. Check the accents, and save it as "CSV UTF-8".
deck-separator = { $path }, row 1: "sep=" must name a comma, a semicolon, a tab or a vertical bar.
deck-quotes = { $path }, row { $row }: a quotation mark is not closed, or is followed by more text. Remove it.
deck-no-header = { $path }, row { $row }: there are several columns, and it is not clear which holds the universes and which the cards. Title them "universe" and "card" in the first row, or put one word on each line.
deck-two-separators = { $path }, row { $row }: the words are separated in more than one way, so it is not clear where each card ends. Put one word on each line. From Quizlet, export with a tab between term and definition, and a new line between rows.
deck-column-twice = { $path }, row { $row }: the columns "{ $first }" and "{ $second }" mean the same. Rename or remove one.
deck-extra-cells = { $path }, row { $row }: "{ $text }" is past the last column. Put quotation marks round a name that holds a separator, and | between aliases.
deck-no-universe = { $path }, row { $row }: "{ $text }" has no universe, on its row or above it.
deck-not-text = { $path }, row { $row }: a cell holds a date or a formula's error instead of a name. Format it as text and type the name again.
deck-unspeakable = { $path }, row { $row }: "{ $text }" cannot be said aloud. A name needs letters or digits; an emoji goes in the "picture" column.

## A file that can be played, with something left out

deck-other-sheets = Only the sheet "{ $sheet }" is read. Left out: { $others }.
deck-title = Row { $row }: "{ $text }" is taken for a title, not a card.
deck-turned-over = The first side of these flashcards seems to hold the descriptions, so the cards are taken from the second. If that is wrong, title the two columns "card" and "description".
deck-flashcards = The two columns have no titles, and are read as flashcards: the first holds the cards, and the second their descriptions. If that is wrong, title them "universe" and "card".
deck-media-memo = Row { $row }: the voice memo "{ $text }" is left out. Choose it for its card on the adults' page, which converts it, or save it as MP3 or WAV.
deck-no-card = Row { $row } ("{ $text }") has no card, and is left out.
deck-bad-pictures = { $count ->
        [one] Row { $row }: the picture is not an emoji, and is left out.
       *[other] Row { $row }: the picture is not an emoji. In all, { $count } such pictures are left out.
    } To keep emojis, save as .xlsx or "CSV UTF-8".
deck-bad-words = Row { $row }: "{ $text }…" is not a text of at most { $limit } characters, and is left out.
deck-media-kind = Row { $row }: "{ $text }" is left out. These kinds of file can be used: { $kinds }.
deck-media-outside = Row { $row }: "{ $text }" is outside the deck's folder, and is left out. Put the file beside the deck.
deck-media-missing = Row { $row }: there is no file "{ $text }" beside the deck.
deck-media-too-large = Row { $row }: "{ $text }" is larger than { $limit } MB, and is left out.
deck-duplicate = Row { $row }: "{ $text }" is a duplicate of row { $first }, and is left out.
deck-left-alone = Row { $row }: without the duplicates, "{ $text }" is alone in its universe, and is left out too.
deck-alias-taken = Row { $row }: the alias "{ $text }" already names the card of row { $first }, and is left out.

## voicegame deck

deck-summary = { $path }: { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } in { $universes ->
        [one] 1 universe.
       *[other] { $universes } universes.
    }
deck-universe = { $universe }: { $cards }
deck-warning = Warning: { $warning }
deck-lone-card = "{ $universe }" has a single card. Universes Battle needs at least two in a universe.
deck-alike = "{ $first }" (row { $row }) and "{ $second }" (row { $other }) sound alike: the game may have to ask which was meant.
deck-more-alike = More pairs that sound alike: { $count }.
deck-many-alike = At least { $count } more pairs sound alike.
deck-many-aliases = The deck has more than { $limit } names and aliases. The last aliases are played, but not checked.
deck-long-line = { $path } has more than { $limit } words on a line. Put one word on each line.
deck-command = Row { $row }: "{ $text }" is also a command. When a card is asked for, it means the card.
deck-starter-name = my deck
deck-exists = { $path } already exists, and is left as it is. Choose another name.
deck-starter-format = A starter deck is a .csv or an .xlsx file, which { $path } is not.
deck-written = { $path } is ready. Put your own words in it with a spreadsheet, then run: voicegame deck check "{ $path }"
deck-in-menu = The menu offers the decks that are in { $folder }.
deck-print-name = { $deck } - cards
deck-print-built-in = voicegame
deck-print-later = voicegame 2
deck-print-format = The cards make a web page, so the name must end with .html, which { $path } does not.
deck-print-help = Print this page with your browser, on A4 or Letter paper, and cut along the dashes.
deck-print-bad-image = The picture "{ $text }" is left out: it is damaged, or has too many pixels.
deck-printed = { $path } is ready. Open it in a browser and print it.

## Changing a deck on the adults' page

deck-typed = The list
deck-gone = This deck or card is no longer there.
deck-bad-name = Give the deck a name of up to { $limit } characters, made of words, with no slash, colon or quotation mark.
deck-name-taken = Another card already has this name.
deck-not-an-image = This is not a JPEG, PNG, GIF or WebP picture.
deck-not-a-sound = This recording cannot be read. Save it as MP3 or WAV, or record the sound on this page.
deck-original-kept = Your file is kept as it was, in { $file }.
deck-vast-image = This picture has more than { $limit } million pixels. Make it smaller first.
deck-sound-kinds = A phone's voice memo (M4A), MP3, WAV, Ogg or FLAC.
deck-record = Record it now
deck-record-stop = Stop recording
deck-record-about = Use your own voice, not a child's: the sound is stored with the deck. The game plays its first three seconds.
deck-record-listen = The new sound
deck-record-ready = The sound is ready. Listen to it, then save the card.
deck-record-nothing = Nothing was recorded. Try again.
deck-record-refused = The browser did not open the microphone. Allow it for this page, check that one is plugged in, and try again.
deck-is-assigned = It is assigned to { $names }. Their work will use the game's own words instead.
deck-was-assigned = It was assigned to { $names }. Their work now uses the game's own words.
adults-deck-not-found = The deck { $path } is no longer there.
