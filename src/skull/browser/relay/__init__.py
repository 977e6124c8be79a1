"""MQTT and WebCrypto, behind the ports of rooms. Only a site that names a relay ships this."""
