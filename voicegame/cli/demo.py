"""`voicegame demo`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from voicegame.cli.context import open_context
from voicegame.cli.options import (
    add_engine,
    add_language,
    add_table_options,
    whole_number,
    with_table,
)
from voicegame.cli.planning import plan_of
from voicegame.decks.recordings import installed_recordings
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.flow import one_game
from voicegame.dialogue.talk import Talk
from voicegame.frontends.demo import DemoFrontend, Tape, without_storing
from voicegame.frontends.launch import Launch
from voicegame.frontends.log import LogFrontend
from voicegame.frontends.session import Frontend, Session
from voicegame.models.progress import progress_display
from voicegame.problem import ProblemError
from voicegame.recognition.engines import open_recogniser
from voicegame.storage.profiles import Roster


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", choices=HOSTS, default="universes", help="default: universes")
    add("--out", type=Path, required=True, metavar="FILE.wav", help="where to write the sound")
    add_language(parser)
    add_engine(parser)
    add("--seed", type=whole_number, metavar="N", help="the same number gives the same deal")
    add("--log", type=Path, metavar="FILE", help="write what happens as JSON Lines")
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.real_cards:
        raise ProblemError("setup-real-demo")
    locale, settings = context.locale, context.settings
    plan = plan_of(with_table(Launch(seed=arguments.seed), arguments), context)
    plan = replace(plan, children=plan.children or [Roster().called(locale.text("demo-child"))])
    talk = Talk(locale, settings, plan.seed)
    talk.recordings = installed_recordings()
    script = without_storing(one_game(talk, plan, arguments.game))
    recogniser = open_recogniser(
        locale,
        arguments.engine,
        settings.engines.get(locale.code),
        progress_display(locale),
        lambda text: print(text, file=sys.stderr),
    )
    frontends: list[Frontend] = [LogFrontend(arguments.log)] if arguments.log else []
    with Tape(arguments.out) as tape:
        demo = DemoFrontend(settings, recogniser, tape, sys.stdout, plan.seed)
        status = Session(Conversation(talk, script), [*frontends, demo]).run()
    player = demo.player
    counts = {"spoken": player.spoken, "understood": player.understood, "keyed": player.keyed}
    minutes, seconds = divmod(round(tape.seconds), 60)
    print(locale.text("demo-heard", engine=recogniser.name.title(), **counts))
    print(locale.text("demo-written", path=str(arguments.out), minutes=minutes, seconds=seconds))
    return status
