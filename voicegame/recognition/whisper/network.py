"""Describes a computation to onnxruntime, in memory, so that no second model is stored.

The few messages of onnx.proto that this takes are written here, since importing the onnx package
takes longer than loading all of Whisper.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

CORES = min(os.cpu_count() or 1, 4)

Value = str | NDArray[Any]
"""The name of an input or of a result, or else a constant."""

Run = Callable[[Mapping[str, NDArray[Any]]], list[NDArray[np.float32]]]

_TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}
_OPERATOR_SETS = {"": 17, "com.microsoft": 1}
_IR_VERSION = 8


class Network:
    """Operators are added one by one, under the names that ONNX gives them."""

    def __init__(self) -> None:
        self._fields: list[bytes] = []

    def input(self, name: str, kind: str = "float32") -> str:
        self._fields.append(_field(11, _declaration(name, kind)))
        return name

    def add(self, operator: str, *inputs: Value, **attributes: int | Sequence[int]) -> str:
        """Apply an operator, and return the name of its result."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        domain, _, operator = operator.rpartition(".")
        result = f"{operator}{len(self._fields)}"
        node = [_field(1, name) for name in names]
        node += [_field(2, result), _field(4, operator), _field(7, domain)]
        node += [_field(5, _attribute(name, value)) for name, value in attributes.items()]
        self._fields.append(_field(1, b"".join(node)))
        return result

    def compile(self, outputs: Sequence[str]) -> Run:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
        import onnxruntime  # type: ignore[import-untyped, unused-ignore]

        self._fields += [_field(12, _declaration(name, "float32")) for name in outputs]
        model = _field(1, _IR_VERSION) + _field(7, b"".join([_field(2, "whisper"), *self._fields]))
        self._fields = []
        for domain, version in _OPERATOR_SETS.items():
            model += _field(8, _field(1, domain) + _field(2, version))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = CORES
        # Threads that wait in busy loops waste most of their time once the voice wants a core.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False  # No two runs have the same shapes.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        # Or else it would keep for good the memory that the longest utterance needed.
        frugal = onnxruntime.RunOptions()
        frugal.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        return lambda inputs: list(session.run(outputs, inputs, frugal))

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._fields)}"
        tensor = [_field(1, size) for size in array.shape]
        tensor += [_field(2, _TYPES[array.dtype.name]), _field(8, name), _field(9, array.tobytes())]
        self._fields.append(_field(5, b"".join(tensor)))
        return name


def _declaration(name: str, kind: str) -> bytes:
    """A tensor of any shape."""
    return _field(1, name) + _field(2, _field(1, _field(1, _TYPES[kind])))


def _attribute(name: str, value: int | Sequence[int]) -> bytes:
    if isinstance(value, int):
        return _field(1, name) + _field(20, 2) + _field(3, value)
    return _field(1, name) + _field(20, 7) + b"".join(_field(8, each) for each in value)


def _field(number: int, value: int | str | bytes) -> bytes:
    """One field of a protocol buffer."""
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    content = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
