"""A result from a night without the app, entered by hand."""
