"""`--page`: the table in pictures, in a browser on this machine."""
