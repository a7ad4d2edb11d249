"""What teaches Fish or Cut Bait: the extra `teaching`."""
