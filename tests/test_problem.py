import pickle

from voicegame.problem import ProblemError


def test_a_problem_keeps_its_message_on_the_way_back_from_another_process():
    problem = pickle.loads(pickle.dumps(ProblemError("whisper-damaged", path="here")))
    assert (problem.message, problem.values) == ("whisper-damaged", {"path": "here"})
