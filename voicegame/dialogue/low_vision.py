"""Whether a scene is for a child with low vision."""

from voicegame.dialogue.scene import Scene
from voicegame.storage.profiles import Roster


def wants_high_contrast(roster: Roster, scene: Scene) -> bool:
    """A scene with nobody in it, such as the menu, is for those who played last."""
    if not scene.players:
        return any(child.high_contrast for child in roster.those(roster.last_players))
    # Namesakes are told apart by what follows their name, and by their picture.
    return any(
        badge.picture == child.picture
        and badge.name.startswith((child.first_name, child.words.written))
        for child in roster.children
        if child.high_contrast
        for badge in scene.players
    )
