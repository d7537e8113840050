"""Making, aligning and classing the conditioning factors."""
