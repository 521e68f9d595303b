"""The parts of the Windows download: see tools/windows/build.py."""
