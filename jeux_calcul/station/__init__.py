"""Who is at a screen, in which class, and what is kept for them."""
