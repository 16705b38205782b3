"""The exercises, one to a file. A new one also needs its name in `Exercise`, and its messages."""

from voicegame.learning.exercises.after import After
from voicegame.learning.exercises.before import Before
from voicegame.learning.exercises.blend import Blend
from voicegame.learning.exercises.braille import Braille
from voicegame.learning.exercises.first import First
from voicegame.learning.exercises.recite import Recite
from voicegame.learning.exercises.repeat import Repeat
from voicegame.learning.exercises.rhymes import Rhymes
from voicegame.learning.exercises.shown import Shown
from voicegame.learning.exercises.sounds import Sounds
from voicegame.learning.exercises.spell import Spell
from voicegame.learning.exercises.syllables import Syllables
from voicegame.learning.tasks import Activity

ACTIVITIES: tuple[Activity, ...] = (
    Shown(),
    Braille(),
    Blend(),
    Syllables(),
    Rhymes(),
    Sounds(),
    Repeat(),
    First(),
    After(),
    Before(),
    Recite(),
    Spell(),
)
"""In the order in which a first session tries their skills."""
