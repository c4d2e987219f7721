"""The engine for Solitaire. It is private: use `dominokit.Solitaire`."""
