"""The facts behind hints, found apart from the search. docs/coach.md describes them."""
