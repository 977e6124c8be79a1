"""Screens (view in, HTML out), all the wording, and the few modules that touch the DOM."""
