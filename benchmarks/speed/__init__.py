"""`python3 dev.py bench`: the app beside an empty stock PyScript page, in Chromium."""
