"""Text: reading what people type, notation, players' names, languages and `Voice`."""
