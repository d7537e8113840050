"""What forests and boosting share: binned predictors, trees as plain arrays, and two ways to walk them."""
