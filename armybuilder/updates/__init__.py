"""Getting game data, correcting it, and moving lists to its newer revisions."""
