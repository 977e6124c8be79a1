"""How many may play each game. Kept out of the engines, so that the home screen loads neither."""

PLAYERS = {"skull": range(3, 7), "skull-king": range(2, 9)}
