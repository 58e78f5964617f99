"""Events: their rules, their entries, and the organiser's desk."""
