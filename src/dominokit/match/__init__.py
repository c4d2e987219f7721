"""Matches, their records and the wire format. Import their names from `dominokit`."""
