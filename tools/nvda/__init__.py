"""A stand-in for NVDA under Wine."""
