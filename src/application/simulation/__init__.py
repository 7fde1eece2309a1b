"""A whole evening on a fake clock, with its rules checked as it goes."""
