"""A list in every form that leaves the builder: share page, print, PDF, text and files."""
