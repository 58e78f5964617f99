"""Running a site: logs, outages, the clock, backups."""
