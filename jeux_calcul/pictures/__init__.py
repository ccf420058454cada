"""Pictures for notebooks: the games, in the same art as the boards, and a tournament."""
