from voicegame.recognition.comparison import Score, best


def winner(whisper, vosk):
    found = best([Score("whisper", *whisper), Score("vosk", *vosk)])
    return found and found.engine


def test_the_engine_that_hears_more_wins_and_the_first_wins_a_tie():
    assert winner((5, 1, 0, 0.3), (7, 0, 0, 0.1)) == "vosk"
    assert winner((7, 0, 0, 0.3), (7, 0, 0, 0.1)) == "whisper"


def test_asking_first_beats_playing_a_wrong_card():
    assert winner((6, 0, 2, 0.3), (4, 3, 0, 0.1)) == "vosk"


def test_an_engine_too_slow_for_this_computer_loses():
    assert winner((8, 0, 0, 4.0), (6, 0, 0, 0.1)) == "vosk"


def test_no_engine_is_preferred_if_none_hears():
    assert winner((0, 0, 0, 0.3), (1, 0, 2, 0.1)) is None
