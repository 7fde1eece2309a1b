"""Bringing what earlier versions stored into the current format."""
