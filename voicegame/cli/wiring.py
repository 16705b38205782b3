"""Builds the front ends that the options ask for, and runs a conversation through them."""

import sys
from argparse import Namespace

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.talk import Script, Talk
from voicegame.frontends.log import LogFrontend
from voicegame.frontends.session import Frontend, Session
from voicegame.frontends.text import TextFrontend


def converse(arguments: Namespace, talk: Talk, script: Script[object]) -> int:
    """Run a script to its end, and give the exit status."""
    # The log comes first, so that it is up to date while another front end waits for a line.
    frontends: list[Frontend] = [LogFrontend(arguments.log)] if arguments.log else []
    frontends.append(TextFrontend(sys.stdin, sys.stdout, sys.stderr))
    return Session(Conversation(talk, script), frontends).run()
