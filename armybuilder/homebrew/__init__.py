"""Codexes and game systems that players write."""
