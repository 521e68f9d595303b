"""The rows of options, the key map, and the file that keeps them."""
