"""What bots of every level know: distances, the odds of the dice, room to run, and a life's worth."""
