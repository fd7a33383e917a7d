"""What every API route shares: request parsing, rate limits, middleware and the OpenAPI schema."""
