"""The ports, implemented on real infrastructure."""
