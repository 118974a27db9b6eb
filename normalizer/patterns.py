"""Patterns that compile on first use. A class such as `[가-힣]` takes a millisecond, and most texts need few rules."""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Runs once for each method, which is then an attribute."""
        if name.startswith("_"):
            raise AttributeError(name)
        method = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method


def lazy(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Stands in for `re.compile`. Call the result's own methods: the functions of `re` do not accept it."""
    return cast(re.Pattern[str], _Lazy(pattern, flags))
