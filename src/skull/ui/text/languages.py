"""The languages that the app speaks."""

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
"""Each one's code, and its name for itself. All but English have a catalogue in `locales/`."""
