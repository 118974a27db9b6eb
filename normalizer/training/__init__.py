"""What every stage's training shares. Needs the `train` extra; nothing here is imported to normalize text."""
