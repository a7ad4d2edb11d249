"""How Fish or Cut Bait is shown and spoken of: the extras `words` and `scenes`."""
