"""Settings, games and statistics in the data folder."""
