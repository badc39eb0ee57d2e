#!/usr/bin/env python
"""Nonoweb's commands, from a checkout. Installed, the same ones run as `nonoweb`."""

from nonoweb.cli import main

if __name__ == "__main__":
    main()
