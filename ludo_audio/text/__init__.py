"""Words as data, the languages that they are said in, and what makes a player's text safe."""
