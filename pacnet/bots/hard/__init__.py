"""The hard bots: a search ahead within a budget, and the evaluations that guide it."""
