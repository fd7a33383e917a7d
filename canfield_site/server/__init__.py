"""Serving the site with Daphne."""
