"""How many may play each game. It stands apart so that the home screen need import no engine."""

PLAYERS = {"skull": range(3, 7), "skull-king": range(2, 9)}
