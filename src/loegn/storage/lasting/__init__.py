"""What outlasts a table, as plain rows that no node owns, in SQL that both databases share."""

from loegn.storage.lasting.clubs import Clubs
from loegn.storage.lasting.devices import Devices
from loegn.storage.lasting.passes import Passes
from loegn.storage.lasting.players import Players
from loegn.storage.lasting.results import Results
from loegn.storage.lasting.reviews import Reviews
from loegn.storage.lasting.tournaments import Tournaments
from loegn.storage.sql import Sql


class Lasting:
    def __init__(self, db: Sql) -> None:
        self.results = Results(db)
        self.players = Players(db)
        self.devices = Devices(db)
        self.clubs = Clubs(db)
        self.passes = Passes(db)
        self.tournaments = Tournaments(db)
        self.reviews = Reviews(db)
