"""Ask the coach: advice on any position."""
