"""Pictures for a page or notebook."""
