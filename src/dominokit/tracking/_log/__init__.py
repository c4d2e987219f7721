"""The written log: a match as text that people read and edit."""
