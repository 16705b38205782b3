"""The exercises. Each name in `Exercise` has a module of that name here, with one activity."""

from importlib import import_module

from voicegame.learning.skills import SKILL_OF, Skill
from voicegame.learning.tasks import Activity
from voicegame.storage.progress import Exercise

_FIRST_SESSION = (Skill.BLEND, Skill.SYLLABLES, Skill.RHYMES, Skill.SOUNDS, Skill.EAR, *Skill)

ACTIVITIES: tuple[Activity, ...] = tuple(
    import_module(f"{__name__}.{exercise}").ACTIVITY
    for exercise in sorted(Exercise, key=lambda each: _FIRST_SESSION.index(SKILL_OF[each]))
)
"""In the order in which a first session tries their skills."""
