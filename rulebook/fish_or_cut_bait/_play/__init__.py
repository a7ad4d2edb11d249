"""What plays Fish or Cut Bait: the extras `bots` and `encoding`."""
