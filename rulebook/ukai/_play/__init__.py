"""What plays Ukai: the extras `bots` and `encoding`."""
