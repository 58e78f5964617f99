def tidy(value: float) -> float:
    """A sum without binary fractions' dust, and whole where it can be: 0.3, 15."""
    if value % 1 == 0:  # as nearly all are, and rounding is slow
        return int(value)
    rounded = round(value, 6)
    return int(rounded) if rounded == int(rounded) else rounded
