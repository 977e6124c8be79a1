"""The browser's storage, timers, tabs and files, behind the ports that the app defines."""
