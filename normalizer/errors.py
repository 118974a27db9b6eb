"""The errors that a caller can act on. Each message is one line."""


class NormalizerError(Exception):
    """Base of every error that this package raises on purpose."""


class InputError(NormalizerError, ValueError):
    """A text, file or option that cannot be used."""


class ModelError(NormalizerError):
    """A model folder that is missing, damaged or from a newer release."""


class UnreadError(InputError):
    """Letters with no Korean reading, under `unknown="error"`."""


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
