"""Simulated players. They see only the cards that a person would see. They grade deals and race as computer rivals."""
