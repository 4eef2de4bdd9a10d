"""What a phone shows and what its taps mean. The page only puts these elements on its screen."""
