async def test_the_coaster_works_without_a_table(site):
    question = {"bid": "7x5", "cup": [5, 1, 3, 5], "others": [4, 4, 4]}
    _, coaster = await site.request("POST", "/api/games/dice/coaster", json=question)
    assert (coaster["preben"], round(coaster["chance"], 3)) == (7, 0.607)


async def test_the_board_follows_a_loss_without_a_table(site):
    loss = {"board": [{"viborg": True}] * 2, "loser": 0, "rules": {"preset": "tournament"}}
    _, board = await site.request("POST", "/api/games/dice/board", json=loss)
    assert board == [{"viborg": False, "strokes": 1}, {"viborg": True, "strokes": 0}]


async def test_an_impossible_cup_is_refused(site):
    question = {"bid": "7x5", "cup": [7], "others": [4]}
    assert (await site.request("POST", "/api/games/dice/coaster", json=question))[0] == 400
