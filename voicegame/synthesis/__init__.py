"""Text into sound: Piper, or the system's voices through pyttsx3."""
