"""What people look at: layer styles, plots, reports and the menu."""
