"""How a class is getting on with its tasks: the grid, the commonest mistakes, and the results as CSV."""
