"""The content of each algorithm's report."""
