"""The one explainer of moves. Whatever a hint, a review, a puzzle or a lesson claims of a move is a `Reason`.

    reason, topics  the claim itself, and what it can be about
    sentences/      its words
    facts/          what a move wins, leaves and prepares, found by asking `game`
    explain         the reasons for moves that the coach's search has ranked, through `comparing` and `faults`
    options         `Advice`, which holds them with the search's figures
    contrast        why the best move beats one other
    nudges          where to look, with no card given away
    proofs          the reasons for a move that a puzzle's proof has judged
    misses          why a move does not do what a lesson asks

A search only says which move is best. Each reason is a fact about the position, and the tests work every
kind out afresh by playing the moves.
"""
