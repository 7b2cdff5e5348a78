"""Both games in a terminal. `alone` and `online` run a game; a `Teller` shows and reads one."""
