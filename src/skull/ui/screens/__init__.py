"""The screens outside a game: home, set-up, history and notices."""
