"""What people read and see: describing values, reading typed text, scenes and pictures."""
