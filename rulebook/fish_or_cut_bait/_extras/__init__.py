"""What this game adds to the layers above the rules. Each module loads on first use."""
