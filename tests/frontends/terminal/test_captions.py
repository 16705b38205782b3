import io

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
