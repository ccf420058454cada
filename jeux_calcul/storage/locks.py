"""One writer at a time, across kernels. The system drops the lock of a kernel that is killed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from io import FileIO

if sys.platform == "win32":
    import msvcrt

    # Windows also bars readers from a locked byte, so this one lies far past the end.
    _SPARE_BYTE = 2**31 - 2

    @contextmanager
    def locked(file: FileIO) -> Iterator[None]:
        file.seek(_SPARE_BYTE)
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        try:
            yield
        finally:
            file.seek(_SPARE_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)

elif find_spec("fcntl"):
    import fcntl

    @contextmanager
    def locked(file: FileIO) -> Iterator[None]:
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)

else:

    @contextmanager
    def locked(file: FileIO) -> Iterator[None]:
        """Python in a browser has no locks, and no other process to wait for."""
        yield
