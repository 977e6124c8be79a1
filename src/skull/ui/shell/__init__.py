"""What surrounds every screen: the app's loop, routes, the guard, the news and the ports."""
