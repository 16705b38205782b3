"""Matrix products on several cores, without the spinning threads of the native libraries.

OpenBLAS and OpenMP wait for each other in busy loops. That is quickest on an idle computer, and
ten times slower as soon as another program wants a core. These threads sleep instead.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from voicegame.recognition.whisper.features import Floats

CORES = min(os.cpu_count() or 1, 4)

T = TypeVar("T")

_helpers = ThreadPoolExecutor(max(CORES - 1, 1), thread_name_prefix="whisper")


def stop_spinning() -> None:
    """Call before CTranslate2 is imported, which is when OpenMP reads its settings."""
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    threadpool_limits(1, user_api="blas")


def shared(work: Callable[[slice], T], size: int) -> list[T]:
    """Do some work on each core's share of a range."""
    shares = [slice(size * n // CORES, size * (n + 1) // CORES) for n in range(CORES)]
    futures = [_helpers.submit(work, share) for share in shares[1:]]
    results = [work(shares[0])]
    for future, share in zip(futures, shares[1:], strict=True):
        # A helper that has not started by now has no core to run on.
        results.append(work(share) if future.cancel() else future.result())
    return results


def product(rows: Floats, matrix: Floats) -> Floats:
    result = np.empty((*matrix.shape[:-2], len(rows), matrix.shape[-1]), np.float32)
    shared(lambda part: np.matmul(rows, matrix[..., part], out=result[..., part]), matrix.shape[-1])
    return result
