"""The engine for Texas 42. It is private: use `dominokit.Texas42`."""
