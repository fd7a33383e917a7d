"""On PYTHONPATH, this takes from every Python process what Windows lacks. It stands in for a Windows machine."""

import asyncio
import errno
import os
import signal


def _no_hard_links(*arguments, **options):
    raise OSError(errno.EPERM, "This disk has no hard links")


os.link = _no_hard_links
for name in ("add_signal_handler", "remove_signal_handler"):
    setattr(asyncio.SelectorEventLoop, name, getattr(asyncio.AbstractEventLoop, name))
del os.nice, os.fork, signal.alarm, signal.SIGALRM
