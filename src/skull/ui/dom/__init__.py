"""The only part of the UI that touches the DOM."""
