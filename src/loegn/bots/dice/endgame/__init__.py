"""The solved endgame: two players with one or two dice each. It loads without Numba."""
