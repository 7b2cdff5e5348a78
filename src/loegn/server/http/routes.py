"""The routes, put together."""

from functools import partial

from aiohttp import web
from msgspec import json

from loegn.server.access.admission import Admission
from loegn.server.access.backlog import Backlog
from loegn.server.access.reviews import KeptReviews
from loegn.server.access.workers import Workers
from loegn.server.halls.halls import Halls
from loegn.server.http.bodies import refusals
from loegn.server.http.club_doors import ClubDoorRoutes
from loegn.server.http.clubs import ClubRoutes
from loegn.server.http.ended_games import EndedGames
from loegn.server.http.erasure import ErasureRoutes
from loegn.server.http.export import ExportRoute
from loegn.server.http.heartbeat import Heartbeat
from loegn.server.http.laying import LayingRoute
from loegn.server.http.my_games import MyGameRoutes
from loegn.server.http.players import COOKIE_PATH, PlayerRoutes
from loegn.server.http.practice import PracticeRoutes
from loegn.server.http.progress import ProgressRoutes
from loegn.server.http.puzzles import PuzzleRoutes
from loegn.server.http.relay import Relay
from loegn.server.http.reviews import ReviewRoutes
from loegn.server.http.seats import SeatRoutes
from loegn.server.http.sockets import Sockets
from loegn.server.http.static import StaticFiles
from loegn.server.http.tables import TableRoutes, catalogue
from loegn.server.http.tournament_doors import TournamentDoorRoutes
from loegn.server.http.tournament_socket import TournamentSocketRoute
from loegn.server.http.tournaments import TournamentRoutes
from loegn.server.http.websocket import SocketRoute
from loegn.server.limits import Limits
from loegn.server.rooms.registry import Registry
from loegn.storage.lasting import Lasting
from loegn.wire.decoding import LONGEST

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "strict-origin",  # which links are made from; a path would hold a code
    "X-Content-Type-Options": "nosniff",
}


def build(
    rooms: Registry,
    halls: Halls,
    admission: Admission,
    relay: Relay,
    heartbeat: Heartbeat,
    workers: Workers,
    limits: Limits,
) -> web.Application:
    static = StaticFiles(admission.proxies, {"net/offer.json": json.encode(catalogue())})
    kept = Lasting(rooms.store)
    tables = TableRoutes(rooms, admission, workers)
    laying = LayingRoute(rooms, admission, kept)
    seats = SeatRoutes(rooms, admission, relay, kept)
    kept_reviews = KeptReviews(kept.reviews, workers.reviews)
    ended = EndedGames(rooms, admission, workers.records, kept.results)
    reviews = ReviewRoutes(rooms, admission, workers.reviews, ended, kept_reviews)
    practice = PracticeRoutes(rooms, admission, workers.reviews, ended, kept_reviews)
    backlog = Backlog(kept_reviews, kept.results)
    progress = ProgressRoutes(admission, kept.results, backlog)
    sockets = Sockets(admission, heartbeat, limits)
    table_sockets = SocketRoute(rooms, admission, relay, sockets, workers.hints)
    app = web.Application(middlewares=[refusals, admission.check], client_max_size=LONGEST)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(lambda _: backlog.close())
    app.add_routes(
        [
            web.get("/", static.page),
            web.get("/{screen:/*(?i:t|rules|play)}/{rest:.*}", static.page),
            web.get("/{escaped:/*(?i:(?:t|rules|play)%2F).*}", static.page),
            web.get("/{screen:/*(?i:me|club|tournament|puzzles)}{rest:(/.*)?}", static.page),
            web.get("/static/{version}/{name:.+}", static.file),
            web.get("/service-worker.js", static.worker),
            web.get("/healthz", _alive),
            web.get("/readyz", partial(_ready, rooms)),
            web.get("/api/games", tables.catalogue),
            web.post("/api/games/{game}/{tool}", tables.tool),
            web.post("/api/tables", laying.lay),
            web.get("/api/tables/{code}", tables.invitation),
            web.post("/api/tables/{code}/people", seats.join),
            web.post("/api/tables/{code}/player", seats.own),
            web.post("/api/tables/{code}/tickets", seats.issue_ticket),
            web.post("/api/tables/{code}/seats", seats.use_ticket),
            web.get("/api/tables/{code}/qr.svg", tables.qr),
            web.get("/api/tables/{code}/record", tables.record),
            web.get("/api/tables/{code}/games", reviews.evening),
            web.get("/api/tables/{code}/games/{number:[0-9]{1,9}}/{seat:[0-9]{1,2}}", reviews.game),
            web.get("/api/tables/{code}/socket", table_sockets.connect),
            web.get("/api/players/me/games/{game}/{seat:[0-9]{1,2}}", reviews.my_game),
            web.get("/api/players/me/progress", progress.progress),
            web.get("/api/players/me/puzzles", progress.puzzles),
            *_for_practice(practice),
            *_for_players(rooms, halls, admission, relay, workers, kept),
            *_for_puzzles(),
            *_for_clubs(rooms, admission, workers, kept),
            *_for_tournaments(rooms, halls, admission, sockets, workers, kept),
        ]
    )
    return app


def _for_practice(practice: PracticeRoutes) -> list[web.RouteDef]:
    seat = "/{seat:[0-9]{1,2}}/practice"
    return [
        web.post("/api/tables/{code}/games/{number:[0-9]{1,9}}" + seat, practice.from_table),
        web.post("/api/players/me/games/{game}" + seat, practice.from_my_game),
    ]


def _for_players(
    rooms: Registry,
    halls: Halls,
    admission: Admission,
    relay: Relay,
    workers: Workers,
    kept: Lasting,
) -> list[web.RouteDef]:
    players = PlayerRoutes(admission, kept)
    mine = MyGameRoutes(rooms, admission, workers, kept)
    export = ExportRoute(rooms, admission, workers.records, kept)
    erasure = ErasureRoutes(rooms, halls, admission, relay, kept)
    me = "/api/players/me"
    return [
        web.post("/api/players", players.create),
        web.post("/api/players/devices", players.add_device),
        web.put(COOKIE_PATH, players.keep_cookie),
        web.get(COOKIE_PATH, players.read_cookie),
        web.delete(COOKIE_PATH, players.drop_cookie),
        web.get(me, players.me),
        web.patch(me, players.edit),
        web.post(me + "/link", players.link),
        web.post(me + "/recovery", players.recovery),
        web.delete(me + "/devices/{device:[0-9a-f]{1,40}}", players.remove_device),
        web.get(me + "/tables", mine.tables),
        web.get(me + "/games", mine.games),
        web.get(me + "/games/{game}/record", mine.record),
        web.get(me + "/export", export.export),
        web.delete(me, erasure.everywhere),
        web.post("/api/tables/{code}/erasures", erasure.at_table),
    ]


def _for_puzzles() -> list[web.RouteDef]:
    puzzles = PuzzleRoutes()
    return [
        web.get("/api/puzzles", puzzles.batch),
        web.get("/api/puzzles/daily", puzzles.daily),
        web.get("/api/puzzles/{id}", puzzles.one),
    ]


def _for_clubs(
    rooms: Registry, admission: Admission, workers: Workers, kept: Lasting
) -> list[web.RouteDef]:
    doors = ClubDoorRoutes(admission, kept)
    clubs = ClubRoutes(rooms, admission, workers.reviews, kept)
    club = "/api/clubs/{club}"
    return [
        web.post("/api/clubs", doors.found),
        web.post(club + "/passes", doors.give_pass),
        web.post(club + "/door", doors.door),
        web.post(club + "/members", doors.join),
        web.get(club, clubs.club),
        web.post(club + "/commands", clubs.command),
        web.get(club + "/standings", clubs.standings),
        web.get(club + "/standings.csv", clubs.spreadsheet),
        web.get(club + "/book", clubs.book),
    ]


def _for_tournaments(
    rooms: Registry,
    halls: Halls,
    admission: Admission,
    sockets: Sockets,
    workers: Workers,
    kept: Lasting,
) -> list[web.RouteDef]:
    doors = TournamentDoorRoutes(halls, rooms, admission, workers.reviews, kept)
    nights = TournamentRoutes(halls, rooms, admission, workers.records, kept)
    night = "/api/tournaments/{code}"
    return [
        web.post("/api/tournaments", doors.hold),
        web.post("/api/tournaments/estimate", doors.estimate),
        web.post(night + "/people", doors.enter),
        web.post(night + "/tickets", doors.issue_ticket),
        web.post(night + "/places", doors.use_ticket),
        web.get(night, nights.tournament),
        web.post(night + "/rounds", nights.call),
        web.post(night + "/commands", nights.command),
        web.get(night + "/qr.svg", nights.qr),
        web.get(night + "/standings.csv", nights.spreadsheet),
        web.get(night + "/record", nights.record),
        web.get(night + "/socket", TournamentSocketRoute(halls, admission, sockets).connect),
    ]


async def _alive(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _ready(rooms: Registry, request: web.Request) -> web.Response:
    ready = rooms.store.is_ready() and not rooms.closing
    return web.Response(text="ready\n" if ready else "not ready\n", status=200 if ready else 503)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
