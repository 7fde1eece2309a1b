"""Showing an emoji."""
