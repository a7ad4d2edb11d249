"""JSON and JSON Schema for every public value, both read off the attrs types."""
