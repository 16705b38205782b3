"""`--tablets`: the page on other devices, each of which is sent only its own view."""
