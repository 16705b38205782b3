"""Practice as a conversation: setting a task, and listening to the answer fairly."""
