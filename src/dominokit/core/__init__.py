"""What every game shares. Private: import these names from `dominokit`."""
