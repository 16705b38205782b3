"""Microsoft's Visual C++ runtime, which onnxruntime needs on Windows.

The installer uses this before any library is installed, so it needs the standard library only.
"""

from __future__ import annotations

import ctypes
import sys

OLDEST = (14, 40)
"""With an older runtime, onnxruntime 1.21 and later fail to load, or crash."""


if sys.platform == "win32":

    def _version(name: str) -> tuple[int, int]:
        """The version of the copy that Windows would load, or (0, 0) if there is none."""
        try:
            ctypes.WinDLL(name)
        except OSError:
            return 0, 0
        kernel, version = ctypes.WinDLL("kernel32"), ctypes.WinDLL("version")
        kernel.GetModuleHandleW.restype = ctypes.c_void_p
        path = ctypes.create_unicode_buffer(2**15)
        kernel.GetModuleFileNameW(ctypes.c_void_p(kernel.GetModuleHandleW(name)), path, len(path))
        resource = ctypes.create_string_buffer(version.GetFileVersionInfoSizeW(path, None))
        version.GetFileVersionInfoW(path, 0, len(resource), resource)
        fields, size = ctypes.POINTER(ctypes.c_uint32)(), ctypes.c_uint()
        if not len(resource) or not version.VerQueryValueW(
            resource, "\\", ctypes.byref(fields), ctypes.byref(size)
        ):
            return 0, 0
        # The third field of VS_FIXEDFILEINFO holds the major and the minor version.
        return divmod(int(fields[2]), 2**16)

    def is_missing_or_old() -> bool:
        return any(_version(name) < OLDEST for name in ("msvcp140.dll", "msvcp140_1.dll"))

else:

    def is_missing_or_old() -> bool:
        return False
