"""What the game data says of a list: its prices and the limits that it breaks."""
