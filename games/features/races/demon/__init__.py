"""Racing Demon: the server referees a match in which everyone plays onto the same foundations."""
