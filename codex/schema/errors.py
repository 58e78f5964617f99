class DataError(ValueError):
    """Input that we refuse. The message names the place and the cause, and is fit to show."""


class MissingLink(DataError):
    """A book draws on a catalogue that is not here. That is no fault of the books beside it."""
