"""The entry point of `nonoweb` and `manage.py`."""

import atexit
import gc
import os
import sys
from importlib import import_module

USAGE = """\
usage: {program} COMMAND [options]

  up         start the site and its workers
  generate   print puzzles of a given size and difficulty
  solve      say whether puzzles have one solution, several or none
  convert    print a puzzle in another file format
  daily      list the coming pictures of the day
  count      count the paths, trees, matchings and more of a board or a graph
  terms      compute terms of a sequence
  recurrence print the linear recurrence of a sequence of fixed width
  verify     compare a b-file with our terms
  draw       draw the objects that a term counts
  queue      queue terms or puzzles for the workers
  backup     write the whole site to one file
  restore    replace the site with such a file

`{program} COMMAND --help` explains one. `{program} help` also lists Django's commands."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE.format(program=os.path.basename(sys.argv[0])))
        return
    if sys.argv[1] == "up":
        # To name its children, it has to find this process's arguments before any variable is set.
        import_module("setproctitle").getproctitle()
        # Until Django has loaded, which makes no garbage.
        gc.disable()
    # Collecting garbage, often while importing and once more at exit, outlasts a small count.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if (name := sys.argv[1]) in ("count", "terms"):
        getattr(import_module(f"sequences.programs.{name}"), name.title())().main(sys.argv)
    else:
        _run_in_django()


def _run_in_django() -> None:
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        # Django would put off this error until a command needs the setting, then show a traceback.
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "nonoweb.settings"))
    except ImproperlyConfigured as error:
        sys.exit(f"error: {error}")
    execute_from_command_line()
