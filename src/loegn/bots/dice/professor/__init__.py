"""The professor at dice.

`habits` lists ways that people play. `reading` weighs those habits, and the cups behind them,
against what each opponent has said. `lookahead` plays the round out in many worlds drawn from
those readings, and `outlook` says what each way of ending the round means for the game.
"""
