"""What a load run is asked to do."""
