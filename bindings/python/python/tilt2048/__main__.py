"""`python -m tilt2048` runs the command, for when pip's folder of scripts is not on the path."""

import ctypes
import os
import signal
import subprocess
import sys
from importlib import metadata


def _command() -> str:
    for file in metadata.files("tilt2048") or []:
        if file.name in ("tilt2048", "tilt2048.exe") and os.path.isfile(str(file.locate())):
            return str(file.locate())
    sys.exit("error: the tilt2048 command is missing; install the package again with pip")


def _main() -> None:
    words = [_command(), *sys.argv[1:]]
    if sys.platform == "win32":
        # Ctrl-C reaches the command too, which decides when to end.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # A status there has 32 bits, which Python wants with a sign.
        sys.exit(ctypes.c_int32(subprocess.call(words)).value)
    else:
        os.execv(words[0], words)


if __name__ == "__main__":
    _main()
