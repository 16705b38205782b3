"""The adult's jobs. They return data and print nothing, so that any front end can offer them."""
