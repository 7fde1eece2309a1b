"""Bots that can play the whole evening: in a rehearsal, in a simulation, and under load."""
