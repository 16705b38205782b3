"""Who is playing: choosing children, telling their names apart, and seating them."""
