"""What a list may do: edits, pricing and legality. Pure functions, with no Django and no I/O."""
