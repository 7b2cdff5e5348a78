"""The professor at cards.

`tracking` follows where each card is likely to be, and `tempers` how each player lies and doubts.
`plan` finds the quickest safe way to an empty hand that ends on true cards.
"""
