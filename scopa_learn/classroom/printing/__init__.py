"""Worksheets, rules, score sheets and cards to print."""
