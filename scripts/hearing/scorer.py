"""Fits a scorer by the likelihood of the right candidates, which also calibrates it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from .rows import Case

_NETWORKS, _UNITS = 4, 12
"""Several small networks are fitted side by side, and their scores are averaged."""
_STEPS, _BATCH = 1500, 256
_DECAY = 3.0
"""The weight of a Gaussian prior on every number, beside the likelihood of all the clips."""
_WEIGHTS = {"rhyme": 0.5, "request": 1.5, "correction": 2, "child's sentence": 2, "other word": 2}
"""The corpus has more rhymes than a game has, and too few corrections and real children."""


def fit(
    names: Sequence[str], cases: Sequence[Case], decay: float = _DECAY
) -> dict[str, NDArray[Any]]:
    """What recognition.scorer.Scorer is made from."""
    torch.manual_seed(0)
    stages = [(case, stage) for case in cases for stage in case.stages if len(stage.right)]
    every = np.vstack([stage.features for _, stage in stages])
    mean, spread = every.mean(axis=0), every.std(axis=0) + 0.05
    width = max(len(stage.right) for _, stage in stages)
    rows = torch.zeros(len(stages), width, len(names))
    # The first column is "not for me", which is also right when no candidate is.
    exists, right = torch.zeros(2, len(stages), width + 1, dtype=torch.bool)
    for place, (case, stage) in enumerate(stages):
        count = len(stage.right)
        rows[place, :count] = torch.tensor((stage.features - mean) / spread)
        exists[place, : count + 1] = True
        right[place, : count + 1] = torch.tensor(
            [case.may_be_ignored or not any(stage.right), *map(bool, stage.right)]
        )
    hidden = torch.randn(len(names), _NETWORKS * _UNITS) * 0.05
    bias, output = torch.zeros(_NETWORKS * _UNITS), torch.randn(_NETWORKS * _UNITS) * 0.3
    direct, offset = torch.zeros(len(names), _NETWORKS), torch.zeros(_NETWORKS)
    numbers = [each.requires_grad_() for each in (hidden, output, direct, bias, offset)]
    optimiser = torch.optim.Adam(numbers, 0.02)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _STEPS)
    weights = torch.tensor([_WEIGHTS.get(case.group.partition(",")[0], 1.0) for case, _ in stages])
    for batch in torch.multinomial(weights, _STEPS * _BATCH, replacement=True).split(_BATCH):
        own = rows[batch][exists[batch, 1:]]
        units = (torch.tanh(own @ hidden + bias) * output).unflatten(1, (_NETWORKS, _UNITS))
        scores = torch.full((_BATCH, width + 1, _NETWORKS), -1e4)
        scores[:, 0] = 0
        scores[:, 1:][exists[batch, 1:]] = units.sum(2) + own @ direct + offset
        wanted = scores.masked_fill(~right[batch, :, None], -1e4)
        loss: Any = (scores.logsumexp(1) - wanted.logsumexp(1)).sum() / _BATCH
        loss += decay / len(cases) * sum(each.square().sum() for each in numbers[:3])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    first, last, straight, shifts, constant = (each.detach().numpy() for each in numbers)
    first, straight = first / spread[:, None], straight.mean(axis=1) / spread
    return {
        "names": np.array(names),
        "hidden": first,
        "bias": shifts - mean @ first,
        "output": last / _NETWORKS,
        "direct": straight,
        "offset": np.array(constant.mean() - mean @ straight),
    }
