"""`python -m e2e.engines.loopback COMMAND` runs it in a network namespace with loopback alone.

WebRTC sends from every adapter that it finds, so this keeps the tests' traffic on the machine.
"""

import os
import sys

from e2e.pairing_network import UNSHARE, bring_up_loopback, can_isolate

_INSIDE = "--inside"

if __name__ == "__main__":
    command = sys.argv[1:]
    if command[0] == _INSIDE:
        bring_up_loopback()
        os.execvp(command[1], command[1:])
    if can_isolate():
        command = [*UNSHARE, sys.executable, "-m", __spec__.name, _INSIDE, *command]
    else:
        print("`unshare` is not allowed here, so WebRTC will see every adapter.", flush=True)
    os.execvp(command[0], command)
