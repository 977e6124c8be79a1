"""The catalogue of every sentence, and how names, lists and numbers are written."""
