"""`voicegame deck`: start, check or print a deck of one's own."""

from __future__ import annotations

import json
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from voicegame.admin.own_decks import warnings_about
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language, whole_number
from voicegame.decks import built_in_deck, deck_folder, read_deck
from voicegame.decks.printed_set import PrintedSet, alphabet_set, built_in, deck_set, embossed
from voicegame.decks.reader import read_deck_file
from voicegame.decks.writing import write_starter
from voicegame.frontends.adults.printed_cards import cards_page
from voicegame.games.universes import Options
from voicegame.language.locale import languages
from voicegame.problem import ProblemError
from voicegame.storage.files import write_atomically


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    actions = parser.add_subparsers(required=True, metavar="{new,check,print}")
    new = actions.add_parser("new", help="write a small deck to fill with your own words")
    new.add_argument(
        "file", nargs="?", type=Path, help=".xlsx or .csv (default: where the menu finds it)"
    )
    check = actions.add_parser("check", help="read a deck, and warn of what may go wrong")
    check.add_argument("file", type=Path, help="a CSV file, a workbook or a list of words")
    check.add_argument("--json", action="store_true", help="list the cards as JSON, in file order")
    cards = actions.add_parser("print", help="make cards to cut out, or their braille labels")
    cards.add_argument("file", nargs="?", type=Path, help="default: the built-in deck")
    add = cards.add_argument
    add("--out", type=Path, metavar="FILE", help=".html or .brf (default: in this folder)")
    add("--braille", action="store_true", help="write labels and lists for an embosser")
    add("--backs", action="store_true", help="add the backs, for printing on both sides")
    add("--alphabet", action="store_true", help="the alphabet game's 54 cards")
    add("--later-universes", action="store_true", help="the five that open as a child plays")
    add = cards.add_argument_group("only the cards of `play universes --real-cards`").add_argument
    add("--quick", action="store_true", help="the short game")
    add("--universes", type=whole_number, metavar="N", help="the first N universes")
    add("--cards", type=whole_number, metavar="N", help="the first N cards of each")
    for action, act in ((new, _new), (check, _check), (cards, _print)):
        # With a default, it would undo a --lang given before the action.
        action.add_argument("--lang", choices=languages(), default=SUPPRESS, help="of the deck")
        action.set_defaults(act=act)


def run(arguments: Namespace) -> int:
    arguments.act(arguments, open_context(arguments))
    return 0


def _new(arguments: Namespace, context: Context) -> None:
    locale = context.locale
    path = arguments.file or deck_folder() / f"{locale.text('deck-starter-name')}.xlsx"
    write_starter(path, built_in_deck(locale.code), locale)
    print(locale.text("deck-written", path=str(path)))
    print(locale.text("deck-in-menu", folder=str(deck_folder())))


def _check(arguments: Namespace, context: Context) -> None:
    locale = context.locale
    file = read_deck_file(arguments.file, locale)
    deck = file.deck
    if arguments.json:
        cards = [{"universe": entry.universe, "card": entry.card.name} for entry in file.entries]
        print(json.dumps(cards, ensure_ascii=False))
    else:
        counts = {"cards": len(file.entries), "universes": len(deck.universes)}
        print(locale.text("deck-summary", path=str(arguments.file), **counts))
        for universe in deck.universes:
            names = ", ".join(card.name for card in universe.cards)
            print(" ", locale.text("deck-universe", universe=universe.name, cards=names))
    for warning in warnings_about(file, locale):
        text = locale.text(warning.message, **warning.values)
        stream = sys.stderr if arguments.json else sys.stdout
        print(locale.text("deck-warning", warning=text), file=stream)


def _print(arguments: Namespace, context: Context) -> None:
    locale, printed, out = context.locale, _printed_set(arguments, context), arguments.out
    is_braille = arguments.braille or (out is not None and out.suffix.lower() == ".brf")
    suffixes = (".brf",) if is_braille else (".html", ".htm")
    out = out or Path(locale.text("deck-print-name", deck=printed.name) + suffixes[0])
    # This also keeps a slip of the hand from replacing the deck with its cards.
    if out.suffix.lower() not in suffixes:
        raise ProblemError("braille-format" if is_braille else "deck-print-format", path=str(out))
    if is_braille:
        write_atomically(out, embossed(printed, locale, context.warn))
    else:
        page = cards_page(printed, locale, context.warn, backs=arguments.backs)
        write_atomically(out, page.encode())
    print(locale.text("braille-written" if is_braille else "deck-printed", path=str(out)))


def _printed_set(arguments: Namespace, context: Context) -> PrintedSet:
    locale = context.locale
    options = Options(quick=arguments.quick, universes=arguments.universes, cards=arguments.cards)
    if arguments.alphabet and (arguments.file or replace(options, quick=False) != Options()):
        raise ProblemError("print-alphabet-alone")
    if arguments.later_universes and (arguments.file or arguments.alphabet):
        raise ProblemError("print-one-deck")
    if arguments.alphabet:
        return alphabet_set(locale)
    if arguments.file:
        deck = read_deck(arguments.file, locale.code, context.warn)
    else:
        deck = built_in(locale, context.settings.region, later=arguments.later_universes)
    return deck_set(deck, locale, None if options == Options() else options)
