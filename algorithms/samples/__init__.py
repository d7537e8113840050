"""From an inventory to training and validation samples."""
