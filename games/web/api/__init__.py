"""What every API route shares: request parsing, middleware and the OpenAPI schema."""
