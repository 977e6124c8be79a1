"""All that touches the DOM or a browser API, behind the ports that the app defines."""
