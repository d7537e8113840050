"""From features to sample cells."""
