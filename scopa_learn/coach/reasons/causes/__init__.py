"""How one move comes to do better than another on a line of the score sheet, shown on the cards."""
