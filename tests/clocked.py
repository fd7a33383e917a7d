"""`python -m tests.clocked MOMENT COMMAND…` runs a command whose clock starts at that moment."""

import sys
from datetime import datetime

import time_machine

from canfield_site.command import main

if __name__ == "__main__":
    time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))).start()
    main()
