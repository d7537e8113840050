"""What every algorithm shares: parameters, reading inputs, and writing outputs safely."""
