from voicegame.frontends.voice.hearing_health import HearingHealth
from voicegame.language.grammar import Decision, Guess, Intent


def times_asked_to_come_closer(is_far, decision, turns):
    told = []
    health = HearingHealth(None, lambda _: None, lambda _: None, print, told.append)
    for _ in range(turns):
        health.note_far(is_far)
        health.note_heard(Guess(decision, (Intent("yes"),)))
    return told.count("sound-child-come-closer")


def test_a_far_child_who_is_hard_to_hear_is_asked_to_come_closer_less_and_less_often():
    asked = [times_asked_to_come_closer(True, Decision.CONFIRM, n) for n in (2, 3, 8, 9, 20)]
    assert asked == [0, 1, 1, 2, 2]


def test_a_child_who_is_near_or_is_understood_is_left_where_they_are():
    assert times_asked_to_come_closer(False, Decision.CONFIRM, 20) == 0
    assert times_asked_to_come_closer(True, Decision.ACCEPT, 20) == 0
