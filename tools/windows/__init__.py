"""The parts of the Windows download: see tools/build_windows.py."""
