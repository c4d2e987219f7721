"""Who may hold what: one model of the hidden tiles, which samples, counts and lists."""
