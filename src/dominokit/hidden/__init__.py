"""Choosing hidden tiles that agree with what is known of them."""
