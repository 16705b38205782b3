"""Text into sound: Piper, or the system's voices."""
