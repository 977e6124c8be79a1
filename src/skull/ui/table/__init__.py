"""The screen of a game in play. Each game's folder fills it in."""
