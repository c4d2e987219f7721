"""The parts of a game of tricks. Import them from `dominokit.tricks`."""
