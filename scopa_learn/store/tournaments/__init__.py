"""The SQL of `classroom/tournament/`. Rounds are paired there, in `pairing.py`, and only saved here."""
