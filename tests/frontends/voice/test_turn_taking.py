"""Turn-taking with no sound and no clock. Every sentence lasts two seconds."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.audio.mixer import Cut, Duck, SetVolume
from voicegame.dialogue.effects import Background, Chime, Earliest, End, Line, Question, Volume
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.signals import (
    Busy,
    Hearing,
    Hush,
    Listening,
    OpenMicrophone,
    PushToTalk,
    Reached,
)
from voicegame.frontends.voice.turn_events import (
    Abandoned,
    Attend,
    Deafened,
    Elapsed,
    Ended,
    Interject,
    Perform,
    Ready,
    Say,
    SetBackground,
    Started,
    StartTimer,
    Voice,
)
from voicegame.frontends.voice.turn_taking import BUSY_SECONDS, NUDGE_SECONDS, TurnTaking
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.synthesis.render_queue import Sentence

COW = Guess(Decision.ACCEPT, (Intent.of("ask", card="cow"),))
YES = Guess(Decision.ACCEPT, (Intent("yes"),))
CHATTER = Guess(Decision.REJECT)
REMARK = Guess(Decision.ACCEPT, (Intent("bored"),))


def command(name, decision=Decision.ACCEPT):
    return Guess(decision, (Intent(name),))


def line(text, **marks):
    return Line(Words.plain(text), **marks)


def sentences(text):
    return tuple(Sentence(each, load_locale("en")) for each in text.split("/"))


STORY = (
    line("No."),
    line("You draw the pig.", vital=True),
    line("Pixel draws./Pixel laughs."),
    line("Your turn.", cue=True),
    line("Which card?", cue=True),
)


class Floor:
    """Plays the parts around turn-taking."""

    def __init__(self, **ways):
        self.turns = TurnTaking(**ways)
        self.actions, self.effects = [], []
        self.playing = None
        self.now = 0.0
        self._ids = count(1)
        self.tell(Hearing(True))

    def tell(self, *events):
        for event in events:
            for action in self.turns.handle(event):
                self.actions.append(action)
                if isinstance(action, Say):
                    self.playing = action
                    self.tell(Started(action.number, self.now, self.now + 2))
                elif isinstance(action, Cut):
                    self.playing = None

    def perform(self, *effects):
        self.effects += effects
        for each in effects:
            self.tell(Perform(each, sentences(each.words.spoken) if type(each) is Line else ()))

    def ask(self, *effects, **details):
        self.question = Question((), Grammar("en", ()), id=next(self._ids), **details)
        self.tell(Hush())
        self.actions.clear()
        self.perform(*effects, self.question)
        self.tell(Ready(self.question.id))
        return self

    def play(self, sounds=100):
        for _ in range(sounds):
            if playing := self.playing:
                self.playing, self.now = None, self.now + 2
                self.tell(Ended(playing.number))
        return self

    def voice(self, after=1.0, on=True, sustained=False):
        self.tell(Voice(self.question.id, self.now + after, on, sustained))

    def speak(self, guess, after=1.0):
        """Gives whether the conversation was told."""
        for on, sustained in ((True, False), (True, True), (False, True)):
            self.voice(after, on, sustained)
        self.tell(heard := Heard(self.question.id, guess))
        return heard in self.actions

    def all(self, kind):
        return [action for action in self.actions if isinstance(action, kind)]

    @property
    def said(self):
        return [say.sound.text for say in self.all(Say) if isinstance(say.sound, Sentence)]


def test_left_alone_it_says_everything_then_chimes_and_waits():
    floor = Floor().ask(*STORY).play()
    assert len(floor.said) == 6
    assert floor.all(Say)[-1].sound is Chime.LISTENING
    assert [each.effect for each in floor.all(Reached)] == floor.effects
    assert floor.all(Listening) == [Listening(True)]


def test_the_voice_drops_at_once_and_a_bump_does_not_stop_it():
    floor = Floor().ask(*STORY)
    floor.voice()
    assert floor.all(Duck) == [Duck(True)]
    floor.voice(on=False)
    floor.tell(Heard(floor.question.id, CHATTER))
    assert floor.all(Duck) == [Duck(True), Duck(False)]
    assert (len(floor.play().said), floor.all(Cut), floor.all(Heard)) == (6, [], [])


@pytest.mark.parametrize("ending", ["chatter", "echo"])
def test_after_chatter_it_goes_on_from_the_start_of_the_sentence(ending):
    floor = Floor().ask(*STORY).play(3)
    floor.voice(sustained=True)
    assert floor.playing is None
    number = floor.question.id
    floor.tell(Heard(number, CHATTER) if ending == "chatter" else Abandoned(number))
    assert floor.play().said[2:6] == [
        "Pixel draws.",
        "Pixel laughs.",
        "Pixel laughs.",
        "Your turn.",
    ]
    assert not floor.all(Heard)
    assert [each.effect for each in floor.all(Reached)] == floor.effects


def test_a_sentence_that_was_all_but_over_is_not_said_again():
    floor = Floor().ask(*STORY)
    floor.speak(CHATTER, after=1.8)
    assert floor.play().said[:2] == ["No.", "You draw the pig."]


def test_a_noisy_room_cannot_stall_the_game_and_stop_still_works():
    floor = Floor().ask(*STORY)
    for _ in range(5):
        floor.speak(CHATTER)
    assert (floor.said, floor.playing.sound.text) == (["No."] * 3, "No.")
    assert floor.speak(command("stop"))


@pytest.mark.parametrize(
    ("earliest", "played", "after", "counts"),
    [
        (Earliest.AT_ONCE, 0, 0.1, True),
        (Earliest.AT_CUE, 3, 1.0, False),
        (Earliest.AT_CUE, 4, 0.2, False),
        (Earliest.AT_CUE, 4, 1.0, True),
        (Earliest.AT_END, 5, 1.0, False),
        (Earliest.AT_END, 5, 1.8, True),
        (Earliest.AT_END, 9, 0.0, True),
    ],
)
def test_an_answer_counts_only_if_the_child_could_know_the_question(
    earliest, played, after, counts
):
    floor = Floor().ask(*STORY, earliest=earliest).play(played)
    assert floor.speak(YES, after) == counts
    assert bool(floor.play().all(Listening)) == (not counts or played == 9)
    assert [each.effect for each in floor.all(Reached)] == floor.effects


def test_a_question_that_a_late_speaker_has_yet_to_deliver_is_asked_again():
    floor = Floor().ask(line("The cow?", cue=True), earliest=Earliest.AT_END).play(1)
    assert not floor.speak(YES, after=-0.6)
    assert floor.play().said == ["The cow?"] * 2


@pytest.mark.parametrize("name", ["stop", "pause", "repeat"])
def test_three_commands_work_at_any_moment_if_they_are_sure(name):
    floor = Floor().ask(*STORY, earliest=Earliest.AT_END)
    assert not floor.speak(command("hint"))
    assert not floor.speak(command(name, Decision.CONFIRM))
    assert floor.speak(command(name))


def test_a_remark_is_answered_only_once_the_story_has_been_told():
    floor = Floor().ask(*STORY)
    assert not floor.speak(REMARK)
    assert floor.play(5).speak(REMARK)


@pytest.mark.parametrize(("played", "owed"), [(0, True), (1, True), (2, False)])
def test_what_the_child_had_to_know_is_still_told_before_the_reply(played, owed):
    floor = Floor().ask(*STORY, earliest=Earliest.AT_ONCE).play(played)
    floor.speak(COW)
    assert floor.ask(line("The cow?")).play().said == ["You draw the pig."] * owed + ["The cow?"]
    assert floor.ask(line("Next.")).play().said == ["Next."]


def test_it_is_told_after_a_pause_and_not_twice_after_a_repeat():
    floor = Floor().ask(*STORY)
    floor.speak(command("pause"))
    assert floor.ask(line("Paused.")).play().said == ["Paused."]
    floor.speak(CHATTER)
    assert floor.ask().play().said == []
    floor.speak(command("resume"))
    assert floor.ask(line("On we go.")).play().said == ["You draw the pig.", "On we go."]
    floor.ask(*STORY).speak(command("repeat"))
    assert floor.ask(*STORY).play().said.count("You draw the pig.") == 1


def test_speech_about_an_older_question_is_ignored():
    floor = Floor().ask(*STORY).ask(*STORY, earliest=Earliest.AT_ONCE)
    floor.tell(Voice(1, 0, True, True), Heard(1, COW))
    assert (floor.all(Duck), floor.all(Heard)) == ([], [])


def test_after_stray_talk_it_listens_on_with_no_chime():
    floor = Floor().ask(*STORY).play()
    assert floor.speak(CHATTER)
    assert (floor.ask().all(Say), floor.all(Listening)) == ([], [Listening(True)])


def test_with_interruptions_off_it_attends_only_when_it_has_finished():
    floor = Floor(interruptions=False).ask(*STORY).play(5)
    assert not floor.all(Attend)
    assert floor.play().all(Attend) == [Attend(True, True)]


def test_it_does_not_wait_for_an_answer_while_its_echo_hides_the_child():
    floor = Floor()
    floor.tell(Deafened(True))
    assert not floor.ask(*STORY).play().all(StartTimer)
    floor.tell(Deafened(False))
    assert floor.all(Listening) == [Listening(True)]


@pytest.mark.parametrize(
    ("wait", "busy", "seconds"),
    [(None, False, NUDGE_SECONDS), (None, True, BUSY_SECONDS), (2, False, 2), (2, True, None)],
)
def test_silence_is_timed_except_for_someone_at_the_keys(wait, busy, seconds):
    floor = Floor().ask(*STORY, wait=wait).play()
    floor.tell(*[Busy()] * busy)
    timers = floor.all(StartTimer)
    floor.tell(*(Elapsed(timer.number) for timer in timers))
    assert len(floor.all(Silence)) == (seconds is not None)
    assert seconds in (None, timers[-1].seconds)


def test_a_child_who_is_speaking_is_never_nudged():
    floor = Floor().ask(*STORY).play()
    floor.voice()
    floor.tell(Elapsed(floor.all(StartTimer)[-1].number))
    assert not floor.all(Silence)
    floor.tell(Abandoned(floor.question.id))
    floor.tell(Elapsed(floor.all(StartTimer)[-1].number))
    assert floor.all(Silence)


def test_the_talk_key_opens_one_turn_and_a_new_line_closes_it():
    floor = Floor(push_to_talk=True).ask(*STORY, wait=1).play()
    assert not floor.all(Attend)
    floor.tell(OpenMicrophone(), OpenMicrophone())
    floor.play().tell(Elapsed(floor.all(StartTimer)[-1].number))
    assert (floor.all(Listening), floor.all(Silence)) == ([Listening(True), Listening(False)], [])
    assert [say.sound for say in floor.all(Say)].count(Chime.LISTENING) == 1
    floor.tell(OpenMicrophone())
    floor.play().tell(Interject(()))
    assert floor.all(Attend)[-1] == Attend(False, False)


def test_volume_and_background_keep_their_place_even_when_skipped():
    floor = Floor().ask(line("Look!"), Volume(2), Background("sea"), line("The sea."))
    assert not floor.all(SetVolume)
    floor.tell(Hush())
    assert floor.all(SetVolume) == [SetVolume(2)]
    assert floor.all(SetBackground) == [SetBackground(Background("sea")), SetBackground(None)]


def test_the_end_waits_until_the_last_word_has_left_the_speaker():
    floor = Floor()
    floor.perform(line("Bye."), End())
    assert Reached(End()) not in floor.play(1).actions
    assert Reached(End()) in floor.play(1).actions


HAPPENINGS = [
    lambda floor: floor.play(1),
    lambda floor: floor.voice(),
    lambda floor: floor.voice(sustained=True),
    lambda floor: floor.voice(on=False),
    lambda floor: floor.speak(CHATTER),
    lambda floor: floor.speak(COW) and floor.ask(*STORY),
    lambda floor: floor.tell(Hush()),
    lambda floor: floor.tell(OpenMicrophone()),
    lambda floor: floor.tell(PushToTalk(True)),
    lambda floor: floor.tell(Hearing(False)),
    lambda floor: floor.tell(Interject(sentences("The cow"), hushes=True)),
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(HAPPENINGS), max_size=15))
def test_whatever_happens_it_gets_back_to_waiting_at_full_volume(happenings):
    floor = Floor().ask(*STORY)
    for happening in happenings:
        happening(floor)
        if floor.all(Heard):
            floor.ask(*STORY)
    floor.tell(Abandoned(floor.question.id), Hearing(True), PushToTalk(False))
    floor.play()
    assert floor.all(Listening)[-1] == Listening(True)
    assert floor.all(Duck)[-1:] != [Duck(True)]
    assert [each.effect for each in floor.all(Reached)] == [*STORY, floor.question]


def asked_with_an_apology(*effects):
    floor = Floor()
    floor.question = Question((), Grammar("en", ()), id=1)
    floor.perform(*effects)
    floor.tell(Perform(floor.question, sentences("Sorry.")), Ready(1))
    return floor


def test_an_answer_over_the_question_that_is_not_made_out_gets_one_apology_at_once():
    floor = asked_with_an_apology(*STORY).play(5)
    assert not floor.speak(CHATTER)
    assert floor.playing.sound.text == "Sorry."
    floor.play(1).speak(CHATTER)
    assert floor.play().said[5:] == ["Which card?", "Sorry.", "Which card?", "Which card?"]


def test_talk_before_the_question_or_after_it_gets_no_apology():
    floor = asked_with_an_apology(*STORY)
    floor.speak(CHATTER)
    assert floor.play().speak(CHATTER)
    assert "Sorry." not in floor.said


def test_an_answer_whose_start_the_echo_hid_gets_an_apology_and_a_new_chime():
    floor = asked_with_an_apology(*STORY).play()
    floor.tell(Voice(1, floor.now, True, True, is_half_heard=True), Heard(1, CHATTER))
    assert floor.play().said[-1] == "Sorry."
    assert floor.all(Say)[-1].sound is Chime.LISTENING


def test_an_interjection_that_waits_survives_the_hush_and_opens_the_reply():
    floor = Floor().ask(*STORY).play()
    floor.speak(COW)
    floor.tell(Interject(sentences("Come closer."), waits=True))
    assert floor.ask(line("The cow?")).play().said == ["Come closer.", "The cow?"]


@pytest.mark.parametrize(("chance", "is_passed_on"), [(0.3, False), (0.6, True)])
def test_an_unlikely_answer_over_the_question_may_be_an_echo(chance, is_passed_on):
    floor = asked_with_an_apology(*STORY).play(5)
    assert bool(floor.speak(Guess(Decision.CONFIRM, COW.ranked, chances=(chance,)))) == is_passed_on
    assert ("Sorry." in floor.play().said) != is_passed_on
