"""Where files are, and reading and writing them safely."""
