"""What is left of a member who is blocked, and of one who has left the club."""

from tests.club.bench import STANDARD


def test_somebody_blocked_comes_and_goes_unheard_at_a_shared_game(bench):
    ann, bob = bench.enter("Ann"), bench.device("Bob")
    ann.pick("Open a table", "Open it now")
    seat = bob.sit(table := bob.ask("tables")["tables"][0]["id"])
    ann.do(ann.screen.commands["people"])
    ann.pick("Bob", "Block", "Yes")
    before = len(ann.lines)
    for _ in range(3):
        seat.close()
        seat = bob.sit(table)
    seat.close()
    assert ann.lines[before:] == []
    assert "Bob is away" in " ".join(ann.do(ann.screen.commands["players"]))
    bench.quit(ann)
    ann = bench.launch("Ann")
    ann.pick("Continue")
    ann.do(ann.screen.commands["people"])
    assert "Unblock" in ann.pick("Bob")


def test_a_blocked_spectator_is_not_told_to_another_and_does_not_learn_of_the_block(bench):
    ann, _ = bench.pair()
    cy, di = bench.enter("Cy"), bench.device("Di")
    bench.owner.tie(3, di.number, "block")
    cy.pick("Tables", "At the table")
    seat = di.sit(di.ask("tables")["tables"][0]["id"], watch=True)
    assert ann.heard("Di is watching")
    assert not cy.heard(r"\bDi\b")
    assert seat.last("terms")["blocked"] == []


def test_leaving_takes_the_name_from_every_table(bench):
    ann, bob, zed = (bench.device(name) for name in ("Ann", "Bob", "Zebedee"))
    quick = STANDARD["rules"] | {"tokens_to_win": 1, "entry": "any"}
    playing, given_up, over, watched, visited = (ann.open(rules=quick) for _ in range(5))
    seats = {table: (ann.sit(table), zed.sit(table)) for table in (playing, given_up, over)}
    seats[given_up][1].send("give_up", seat=1)
    while (state := seats[over][0].position()[0]).winner is None:
        seats[over][state.turn].act()
    ann.sit(watched), bob.sit(watched), zed.sit(watched, watch=True)
    zed.sit(visited).close()
    bench.kill()
    bench.start()
    zed = bench.device(token=zed.token)
    zed.ask("leave")
    bench.kill()
    assert b"Zebedee" not in bench.database.path.read_bytes()
    bench.start()
    seat = bench.device(token=ann.token).sit(playing)
    assert [one["name"] for one in seat.last("game")["seats"]] == ["Ann", "Former member"]
    assert seat.last("gathering")["stand_ins"] == ["Former member"]


def test_those_who_play_on_keep_the_names_that_they_know(bench):
    ann, bob, cy = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.device("Bob"), bench.device("Cy")
    ann.pick("Open a table")
    ann.go_to("Players").press("right")
    ann.pick("Open it now")
    table = bob.ask("tables")["tables"][0]["id"]
    bob.sit(table), cy.sit(table)
    bench.wait(1)
    before = len(ann.lines)
    for leaver in (bob, cy):
        leaver.ask("leave")
    assert [line for line in ann.lines[before:] if "bot" not in line] == ["Bob has given up.", "Cy has given up."]
    names = [seat.name for seat in bench.club.records.read(table).game.seats]
    assert names == ["Ann", "Former member", "Former member 2"]
    bench.quit(ann)
    ann = bench.launch("Ann")
    ann.pick("Continue")
    bench.play(ann)
    assert ann.heard("The dice were checked, and were fair")
    assert not ann.heard("Former")
