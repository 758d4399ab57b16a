"""The one explainer of moves. Whatever a hint, a review, a puzzle or a lesson claims of a move is a `Reason`.

reason, topics  the claim itself, and what it can be about
sentences/      its words
facts/          what a move wins and leaves, and what the search saw happen after it
comparing       the best move beside a rival: which point decides between them
causes/         how that comes about on the cards, and what counting shows of the best move
deciding        the rival to speak of, and the cause that decides
answers         what backs that cause, and why the best move is not as rash as it looks
remarks         what is at stake, the price, and what will matter next
explain         those put together, for every move, as far as `fitting` finds room
explanation     a hint: the words with their figures, marks and idea
contrast        what is wrong with one move
nudges          where to look, with no card given away
options         `Advice`, which holds the reasons with the search's figures
proofs          the reasons for a move that a puzzle's proof has judged
misses          why a move does not do what a lesson asks
"""
