"""What a host needs around a reducer: seats, seeded chance, time and records."""
