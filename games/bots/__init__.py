"""Simulated players, who see only what a person sees. They grade deals and stand in as rivals."""
