"""Training the dice network by self-play: `scripts/train`. Playing needs none of it."""
