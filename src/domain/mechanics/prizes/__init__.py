"""Awards, and the codes with which winners claim a prize."""
