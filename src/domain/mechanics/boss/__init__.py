"""Striking one boss together."""
