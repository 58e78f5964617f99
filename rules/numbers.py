def tidy(value: float) -> float:
    """A sum without binary fractions' dust, and whole where it can be: 0.3, 15."""
    rounded = round(value, 6)
    return int(rounded) if rounded == int(rounded) else rounded
