"""Near-perfect play for one round between two players, with proof of how near.

The whole game tree is far too large, but good play uses little of it. So regret minimisation runs
on a small tree, and exact best responses over all bids both bound the value and say where to grow.
"""
