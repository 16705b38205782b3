"""What a browser may ask for. Anything else is dropped."""

from __future__ import annotations

import msgspec

from voicegame.dialogue.inputs import Chosen, Silence, Typed
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.session import Message
from voicegame.frontends.signals import Busy, Hush, OpenMicrophone

_SIGNALS: dict[str, Message] = {"hush": Hush(), "talk": OpenMicrophone(), "busy": Busy()}


class Request(msgspec.Struct, forbid_unknown_fields=True):
    do: str
    question: int = -1
    choice: str = ""
    text: str = ""


def read_request(text: str) -> Request:
    try:
        return msgspec.json.decode(text, type=Request)
    except msgspec.DecodeError:
        return Request("nothing")


def message_for(request: Request, stage: Stage) -> Message | None:
    """The message for the session, if the request fits the question that is on show."""
    if request.do in _SIGNALS:
        return _SIGNALS[request.do]
    question = stage.question
    if question is None or request.question != stage.question_id:
        return None
    match request.do:
        case "choose" if option := stage.offered.get(request.choice):
            return Chosen(question.id, option.intent)
        case "type" if stage.due and question.free_text and request.text.strip():
            return Typed(question.id, " ".join(request.text.split()))
        case "wait" if stage.due and question.wait is not None:
            return Silence(question.id)
        case "reveal" | "conceal" if stage.due:
            stage.reveal(request.do == "reveal")
            return Busy()
    return None
