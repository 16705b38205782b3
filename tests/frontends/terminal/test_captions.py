import io
from unittest.mock import Mock

import pytest

from voicegame.dialogue.effects import Line
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.frontends.terminal.captions import Captions
from voicegame.frontends.terminal.screen import Screen
from voicegame.language.spoken_text import Words


@pytest.mark.parametrize("user", ReaderUser)
def test_what_a_child_has_confided_is_printed_only_for_a_child_who_needs_that(user):
    output = io.StringIO()
    captions = Captions(Screen(output, on_lost=pytest.fail), print, Access(user))
    captions.expect(Line(Words.plain("It is not your fault."), confidential=True))
    captions.catch_up()
    assert ("fault" in output.getvalue()) == (user in (ReaderUser.PLAYER, ReaderUser.BRAILLE))
    assert captions.recall(1) is None


def test_a_screen_reader_gets_the_lines_before_a_question_in_one_write():
    output = Mock()
    captions = Captions(Screen(output, on_lost=pytest.fail), print, Access(ReaderUser.PLAYER))
    for text in ("The moon?", "Go fish!"):
        captions.expect(line := Line(Words.plain(text)))
        captions.reach(line)
    captions.end_passage()
    output.write.assert_called_once_with("The moon?\nGo fish!\n")
