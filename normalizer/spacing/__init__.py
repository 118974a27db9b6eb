"""Word spacing: 사과3개랑우유2팩사왔어 is 사과 3개랑 우유 2팩 사왔어."""

from normalizer.spacing.spacer import Spacer

__all__ = ["Spacer"]
