"""One short file for each game: its options, and the parts that it is made of. Import the games from `dominokit`."""
