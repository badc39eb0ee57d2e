"""The real site, with terms that can be held up, broken and watched."""

from nonoweb.settings import *  # noqa: F403
from nonoweb.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.drills.apps.DrillsConfig"]
