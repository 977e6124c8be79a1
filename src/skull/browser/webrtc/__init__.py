"""WebRTC, the camera and the QR library, behind pairing's ports."""
