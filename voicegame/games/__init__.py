"""The rules and the computer friends. No sound, language, screen or clock."""
