"""What everyone sees, what one guest alone sees, and how changes to both are told."""
