"""Best times and statistics."""
