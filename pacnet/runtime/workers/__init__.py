"""Work in other processes: bots, simulation and analysis."""
