#!/usr/bin/env python
"""Django's usual entry point. The installed `canfield` command is the same program."""

from canfield_site.command import main

if __name__ == "__main__":
    main()
