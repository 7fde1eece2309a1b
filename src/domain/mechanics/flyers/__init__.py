"""Shooting flyers and zombies."""
