"""The languages that ship, one file for each. `docs/translating.md` explains the files."""
