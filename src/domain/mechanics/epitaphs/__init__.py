"""Guests write epitaphs, and judge each other's."""
