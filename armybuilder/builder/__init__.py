"""The pages where a list is started and built. They show what `rules` decides, and no more."""
