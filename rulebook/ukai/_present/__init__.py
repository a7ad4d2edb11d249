"""How Ukai is shown and spoken of: the extras `words` and `scenes`."""
