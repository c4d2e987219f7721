"""Following a table whose tiles are unknown."""
