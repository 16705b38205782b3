"""Text into sound: the system's voices through pyttsx3, and Piper where it is installed."""
