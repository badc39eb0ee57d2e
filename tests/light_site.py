"""Settings for the real site, but for most of the work that a first start queues.

That takes a core for half a minute, on each of a dozen sites. `test_up` and `installed` keep it.
"""

from django.apps import AppConfig

from nonoweb.settings import *  # noqa: F403
from nonoweb.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.light_site.LightConfig"]


class LightConfig(AppConfig):
    name = "tests"

    def ready(self):
        from puzzles.jobs import making
        from sequences import jobs

        making.STOCKED.clear()
        jobs._SMALL_N = 1
