"""What teaches Ukai: the extra `teaching`."""
