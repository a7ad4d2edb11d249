"""JSON and JSON Schema for every public value. Both are derived from the attrs classes."""
