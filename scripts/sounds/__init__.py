"""Synthesises the sounds of the pack `core`."""
