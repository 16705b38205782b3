import re

import pytest

from voicegame.cli.context import context_in
from voicegame.frontends.bulletin import BULLETIN
from voicegame.frontends.page_wording import for_a_page
from voicegame.language.locale import languages, load_locale
from voicegame.problem import Note

COMMAND = re.compile(
    r"voicegame (doctor|models|resume)|(?<!\w)--[a-z]|\b[A-Z]+_[A-Z_]+\b|Ctrl\+"
    r"|\b(sudo|pip|pactl|systemctl|winget|terminal)\b"
)
ABOUT_SET_UP = (
    "doctor-",
    "models-",
    "engine-",
    "runtime-",
    "voice-",
    "sound-",
    "echo-",
    "whisper-",
)
# Only `voicegame models` and a doctor with nobody at the keyboard give these.
NEVER_ON_A_PAGE = {"models-none", "models-nothing-to-import", "doctor-room-zeros"}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_no_message_about_set_up_sends_the_page_s_reader_to_a_terminal(language, system):
    locale = load_locale(language)
    texts = {}
    for name, source in locale.messages.sources.items():
        if name.startswith(ABOUT_SET_UP) and name not in NEVER_ON_A_PAGE:
            values = dict.fromkeys(re.findall(r"\$([\w-]+)", source), "x")
            values |= {"system": system, "install": "sudo apt-get install it"}
            texts[name] = for_a_page(locale, Note(name, **values))
    assert len(texts) > 100
    assert {name: text for name, text in texts.items() if COMMAND.search(text)} == {}


def test_a_warning_goes_to_the_terminal_and_to_the_page_each_in_its_own_words(capsys):
    shown = []
    with BULLETIN.followed_by(shown.append):
        context_in("en").warn(Note("voice-natural-missing", model="the-voice"))
    assert "voicegame models fetch the-voice" in capsys.readouterr().err
    assert 'press "Download"' in shown[-1]
