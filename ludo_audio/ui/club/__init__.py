"""A member's screens at a club."""
