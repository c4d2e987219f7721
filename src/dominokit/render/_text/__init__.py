"""Pictures for a terminal or chat message."""
