"""What every route shares: errors, input checks, limits and addresses."""
