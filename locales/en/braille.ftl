### The doctor's advice on braille.

# "Advanced" and "Report live regions" are a category and a setting in NVDA. Use NVDA's own names for them.
doctor-nvda-live-regions = If your display shows nothing from the game, open NVDA's settings, and under Advanced turn on Report live regions.
