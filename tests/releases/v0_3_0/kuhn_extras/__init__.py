"""What Kuhn poker adds to its rules. Each module is optional, and loads on first use."""
