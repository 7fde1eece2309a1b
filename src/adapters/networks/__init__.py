"""The networks that this computer is on, and which of them phones are likeliest to share."""
