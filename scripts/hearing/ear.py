"""Adapts Whisper's encoder to far and high voices, and to words said alone.

A change of low rank (LoRA) to each of its matrices is trained on the likelihood of the words that
were said, as the search scores them, and on that of their phones. The decoder is left as it is.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile
import torch
from safetensors.numpy import save_file
from torch.nn import functional

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.locale import languages, load_locale
from voicegame.models.whisper_weights import quantised, read_weights
from voicegame.recognition.whisper.encoder import window_for
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import Vocabulary

from . import clips, phones
from .clips import Clip
from .rooms import Chance, Rooms, as_a_child
from .texts import some
from .trainable import Language, PhoneLayers, Tensor, Whisper

_STEPS, _SAVED_EVERY, _BATCH = 2500, 100, 16
_SHARES = {"synthetic": 0.46, "lifelike": 0.11, "adult": 0.16, "child": 0.04, "foreign": 0.23}
_LEARNING_RATE, _OF_PHONE_LAYERS, _WARM_UP, _DECAY = 6e-4, 2e-3, 80, 0.05
_WEIGHT_OF_PHONES, _WEIGHT_OF_SILENCE = 0.5, 5
_LONGEST_SECONDS, _LEAST_SIGHTINGS = 3, 25
_SILENCE = np.zeros(SAMPLE_RATE, np.float32)

Take = tuple[Clip, Samples]


def _in_a_room(clip: Clip, dry: Samples, rooms: Rooms, chance: Chance) -> Samples:
    """The listener leaves more or less of the half second of quiet at each end."""
    is_raised = clip.kind != "child" and chance.random() < 0.6
    pitch = chance.uniform(1.05, 1.45) if is_raised else chance.uniform(0.85, 1.12)
    length = chance.uniform(0.8, 1.3 if len(dry) > SAMPLE_RATE else 1.45)
    sound = rooms.anywhere(as_a_child(dry, pitch, length))
    before, after = chance.uniform((0.2, 0.25), (0.5, 0.52)) * SAMPLE_RATE
    return sound[int(before) : len(sound) - int(after)]


def _two_joined(heard: list[Take]) -> list[Take]:
    """A child goes on after a whole sentence, as in "Do you have the cow? No, the pig"."""
    (clip, first), *others = heard
    for place, (other, second) in enumerate(others):
        if other.language == clip.language:
            both = clip._replace(said=f"{clip.said} {other.said}"), np.concatenate([first, second])
            return [both, *others[:place], *others[place + 1 :]]
    return heard


class _Teacher:
    """Says how badly the changed encoder hears a batch."""

    def __init__(self, model: Path, listed: Sequence[Clip]) -> None:
        self.whisper, plain = Whisper(read_weights(model)), Model(model, None)
        embeddings = self.whisper.fixed["decoder/embeddings/weight"].float()
        self._spoken = {
            code: Language(Vocabulary(plain, load_locale(code)), embeddings) for code in languages()
        }
        seen = Counter(
            phone for clip in listed for phone in phones.of_text(clip.language, clip.said)
        )
        common = sorted(phone for phone, count in seen.items() if count >= _LEAST_SIGHTINGS)
        self.phones = PhoneLayers(common, list(self._spoken), embeddings.shape[1])
        with torch.no_grad():
            self._silence = self.whisper.encode([_SILENCE]).frames

    def costs(self, takes: Sequence[Take]) -> tuple[Tensor, Tensor]:
        """Of the words, in the game's languages, and of the phones, in all of them."""
        known = [take for take in takes if take[0].language in self._spoken]
        takes = [*known, *(take for take in takes if take[0].language not in self._spoken)]
        heard = self.whisper.encode([sound for _, sound in takes])
        texts = [self._spoken[clip.language].tokens(clip.said) for clip, _ in known]
        states = self.whisper.decode(heard, texts)
        words = sum(
            language.cost([states[n] for n in own], [texts[n] for n in own])
            for code, language in self._spoken.items()
            if (own := [n for n, (clip, _) in enumerate(known) if clip.language == code])
        )
        said = [(clip.language, phones.of_text(clip.language, clip.said)) for clip, _ in takes]
        counts = [window_for(sound)[1] for _, sound in takes]
        return words / len(takes), self.phones.cost(heard, counts, said) / len(takes)

    def drift(self) -> Tensor:
        """Of the frames of silence, against which the search's prior is read."""
        frames = self.whisper.encode([_SILENCE]).frames
        return functional.smooth_l1_loss(frames, self._silence, beta=0.3)


def _schedule(listed: Sequence[Clip], chance: Chance) -> list[Clip]:
    """Each kind has its share of the turns, and each of its clips as many as the others."""
    turns = [
        clip
        for kind, share in _SHARES.items()
        for clip in some(
            [c for c in listed if c.kind == kind], int(share * _STEPS * _BATCH) + 1, chance
        )
    ]
    return some(turns, len(turns), chance)


def adapt(model: Path, corpus: Path, rooms: Rooms, encoder: Path, phone_layers: Path) -> None:
    """It goes on from its last checkpoint, if the corpus's folder has one."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    listed = clips.read(corpus)
    listed = [c for c in listed if soundfile.info(corpus / c.file).duration < _LONGEST_SECONDS]
    teacher, turns = _Teacher(model, listed), _schedule(listed, np.random.default_rng(0))
    changes, layers = teacher.whisper.changes, teacher.phones.numbers
    groups = [{"params": list(each.values())} for each in (changes, layers)]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=_DECAY, fused=True)
    done, losses, checkpoint = 0, [], corpus / "checkpoint.pt"
    if checkpoint.exists():
        done, numbers, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, each in (changes | layers).items():
            each.data = numbers[name].data
    for step in range(done, _STEPS):
        chance, takes = np.random.default_rng(step), []
        for clip in turns[step * _BATCH :][:_BATCH]:
            dry, _ = soundfile.read(corpus / clip.file, dtype="float32")
            takes.append((clip, _in_a_room(clip, dry, rooms, chance)))
        words, sounds = teacher.costs(_two_joined(takes))
        losses.append((words.item(), sounds.item()))
        # The new layers begin by hearing nothing, and must not drag the encoder along.
        warmth = min((step + 1) / _WARM_UP, 1)
        loss = words + _WEIGHT_OF_PHONES * warmth**3 * sounds
        optimiser.zero_grad()
        (loss if step % 8 else loss + _WEIGHT_OF_SILENCE * teacher.drift()).backward()
        pace = min(1, 1.4 * (1 - step / _STEPS))
        rates = (_LEARNING_RATE * warmth, _OF_PHONE_LAYERS)
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            torch.nn.utils.clip_grad_norm_(group["params"], 1)
            group["lr"] = rate * pace
        optimiser.step()
        if (step + 1) % _SAVED_EVERY == 0:
            print(f"Step {step + 1}:", np.mean(losses[-_SAVED_EVERY:], axis=0), flush=True)
            torch.save((step + 1, changes | layers, optimiser.state_dict()), checkpoint)
    stored = (quantised(name, each.detach().numpy()) for name, each in changes.items())
    save_file({name: array for each in stored for name, array in each.items()}, encoder)
    np.savez(phone_layers, allow_pickle=False, **teacher.phones.fitted())
