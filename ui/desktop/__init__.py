"""The menu, and what it opens."""
