class DataError(ValueError):
    """Input that we refuse. The message names the place and the cause, and is fit to show."""
