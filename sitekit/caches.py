"""A Redis cache that the site can do without."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

import redis
from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.redis import RedisCache
from redis.backoff import NoBackoff
from redis.retry import Retry

CLIENT_OPTIONS: dict[str, Any] = {
    "socket_timeout": 0.25,
    "socket_connect_timeout": 0.25,
    "retry": Retry(NoBackoff(), 0),
}
_REST_SECONDS = 5

_Result = TypeVar("_Result")
_resting_until = 0.0


def unless_down(ask: Callable[[], _Result], otherwise: _Result) -> _Result:
    """Ask Redis. After a failure leave it alone a while, so that requests do not each wait."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return otherwise
    try:
        return ask()
    except redis.RedisError as error:
        logging.getLogger(__name__).warning("Going on without Redis: %s", error)
        _resting_until = time.monotonic() + _REST_SECONDS
        return otherwise


class ForgivingRedisCache(RedisCache):
    """While Redis is down or frozen, `get` misses, and `add` and `set` store nothing."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params | {"OPTIONS": CLIENT_OPTIONS})

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return unless_down(lambda: RedisCache.get(self, key, default, version), default)

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return unless_down(lambda: RedisCache.add(self, key, value, timeout, version), False)

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        unless_down(lambda: RedisCache.set(self, key, value, timeout, version), None)
