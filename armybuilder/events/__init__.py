"""Tournaments: their rules, the lists entered in them, and the organiser's desk."""
