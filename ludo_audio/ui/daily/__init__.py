"""Today's game, and those of earlier days."""
