"""Stored games, statistics and backups."""
