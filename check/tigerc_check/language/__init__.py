"""Tiger in Python: reading, printing, checking and evaluating programs."""
