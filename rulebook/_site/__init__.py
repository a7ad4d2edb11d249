"""A static site for any games: their rules to read and print, and a page on which to play."""
