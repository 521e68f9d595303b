"""Nobody gets in where they do not belong, and every limit holds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio.club import limits
from ludo_audio.club.gate import Gate
from ludo_audio.club.names import look
from ludo_audio.network.clubs import club_address, reason_for
from ludo_audio.network.connection import Failure, Reason
from ludo_audio.text.words import Refusal
from ludo_audio.ui.club.entering import enter
from tests.club.bench import ADDRESS, STANDARD


@pytest.fixture
def three(bench):
    return [bench.device(name) for name in ("Ann", "Bob", "Cy")]


def test_a_seat_is_its_members_whatever_name_another_gives(bench, three):
    ann, bob, cy = three
    anns, bobs = ann.sit(table := ann.open()), bob.sit(table)
    anns.close()
    watcher = cy.sit(table)
    assert (watcher.last("ticket")["name"], watcher.last("game")["you"]) == ("Cy", None)
    for cheat in (watcher, bobs):
        cheat.act()
        assert cheat.ended is Reason.JUNK
    bench.owner.rename(ann.number, "Anna")
    assert bench.device("Ann").sit(table).refused == "table-not-yours"
    assert ann.sit(table).position()[1] == 0


def test_a_friends_table_admits_friends_the_invited_and_its_key_alone(bench, three):
    ann, bob, cy = three
    di = bench.device("Di")
    ann.befriend(bob)
    bob.befriend(di)
    cy.ask("tie", member=ann.number, kind="friend")
    anns = ann.sit(table := ann.open(public=False, players=4))
    assert cy.ask("tables")["tables"] == di.ask("tables")["tables"] == []
    for tried in (cy.sit(table), cy.sit(table, watch=True), cy.sit(table, key="0" * 32), di.sit(table)):
        assert [message["type"] for message in tried.got] == ["refused"]
    assert cy.ask("invite", table=table, member=ann.number)["why"] == "table-not-yours"
    assert bench.device().sit(table).refused == "not-a-member"
    assert not bob.sit(table).refused
    bob.ask("invite", table=table, member=di.number)
    assert not di.sit(table).refused
    assert cy.sit(table, key=anns.last("terms")["key"]).all("game")


def test_the_seats_of_play_now_are_kept_for_those_it_found(three):
    ann, bob, cy = three
    ann.ask("seek", players=2)
    bob.ask("seek", players=0)
    ann.sit(table := ann.last("matched")["table"])
    assert cy.sit(table).refused == "table-full"
    cy.ask("decline", table=table)
    assert bob.sit(table).all("game")


def test_play_now_waits_a_moment_for_more_and_keeps_to_the_number_asked_for(bench, three):
    di = bench.device("Di")
    di.ask("seek", players=4)
    for device in three[:2]:
        device.ask("seek", players=0)
    bench.wait(3)
    assert not three[0].all("matched")
    three[2].ask("seek", players=3)
    assert sorted(three[0].last("matched")["names"]) == ["Bob", "Cy"]
    for device in three[:2]:
        device.ask("seek", players=0)
    bench.wait(6)
    assert three[0].last("matched")["names"] == ["Bob"]
    assert not di.all("matched")


def test_two_who_are_kept_apart_never_meet(bench, three):
    ann, bob, cy = three
    ann.befriend(bob)
    ann.ask("tie", member=bob.number, kind="block")
    ann.ask("follow", on=True)
    before = len(ann.got)
    bob.ask("tie", member=ann.number, kind="friend")
    bob.close()
    bench.wait(30)
    bob = bench.device(token=bob.token)
    assert ann.got[before:] == []
    assert [row["name"] for row in ann.ask("who")["people"]] == ["Cy"]
    for device in (ann, bob):
        device.ask("seek", players=2)
    assert not ann.all("matched")
    cy.ask("seek", players=2)
    assert ann.last("matched")["names"] == ["Cy"]
    ann.sit(table := ann.open())
    assert bob.ask("tables")["tables"] == []
    assert bob.sit(table).refused == bob.sit(table, watch=True).refused == "table-not-yours"


def test_only_the_opener_starts_or_removes_and_in_public_never_a_player(three):
    ann, bob, cy = three
    anns, bobs, cys = ann.sit(table := ann.open(players=4)), bob.sit(table), cy.sit(table)
    assert bobs.send("start") == bobs.send("remove", member=cy.number) == [{"type": "declined"}]
    anns.send("remove", member=cy.number)
    assert (cys.refused, cy.sit(table).refused) == ("removed", "table-not-yours")
    anns.send("start")
    assert [seat.get("bot") for seat in bobs.last("game")["seats"]] == [None, None, "careful", "careful"]
    assert anns.send("remove", member=bob.number) == [{"type": "declined"}]


def test_at_a_friends_table_the_opener_may_let_a_bot_play_for_somebody_away(three):
    ann, bob, _ = three
    ann.befriend(bob)
    anns, bobs = ann.sit(table := ann.open(public=False, clock=30)), bob.sit(table)
    assert anns.last("terms")["clock"] == 0
    assert anns.send("bot_plays", member=bob.number, plays=True) == [{"type": "declined"}]
    bobs.close()
    anns.finish_turn()
    anns.send("bot_plays", member=bob.number, plays=True)
    assert anns.position()[0].turn == 0


def test_the_clock_allows_for_telling_the_turns_before(bench, three):
    seats = [device.sit(table) for table in [three[0].open(players=3, clock=30)] for device in three]
    bench.wait(25)
    for seat in seats[:2]:
        seat.finish_turn()
    rolls = sum("roll" in message["steps"][0] for message in seats[2].all("played"))
    bench.wait(30 + 5 * rolls - 1)
    assert [message["event"] for message in seats[2].all("clock")] == ["warning"]
    bench.wait(2)
    assert seats[2].last("clock")["event"] == "turn"


def test_a_table_that_everyone_gives_up_is_closed_and_not_counted(bench, three):
    seats = [device.sit(table) for table in [three[0].open()] for device in three]
    for number in (0, 1):
        seats[number].send("give_up", seat=number)
    assert seats[2].refused == "table-gone"
    assert bench.club.records.standings() == []


def test_a_closed_club_tells_a_stranger_nothing_and_counts_their_guesses(bench):
    bench.owner.set_word("sesame")
    stranger = bench.device()
    assert {stranger.ask(kind)["why"] for kind in ("who", "tables", "standings", "seek")} == {"not-a-member"}
    guessers = [bench.device() for _ in range(4)]
    answers = [one.ask("join", name="Eve", word="guess")["why"] for one in guessers for _ in range(13)]
    answers += [one.ask("claim", code="1" * 12)["why"] for one in guessers for _ in range(13)]
    assert answers.count("too-many-guesses") == len(answers) - limits.GUESSES_OF_ADDRESS.burst
    assert stranger.ask("join", name="Eve", word="sesame")["why"] == "too-many-guesses"
    assert bench.device(address="192.0.2.2").ask("join", name="Ann", word="sesame")["type"] == "answer"


def test_a_link_code_lasts_ten_minutes_and_gives_nothing_until_it_is_confirmed(bench, three):
    ann = three[0]
    code = ann.ask("link")["code"]
    bench.wait(601, 60)
    assert bench.device().ask("claim", code=code)["why"] == "wrong-code"
    code, phone = ann.ask("link")["code"], bench.device()
    phone.ask("claim", code=code)
    assert bench.device().ask("claim", code=code)["why"] == three[1].ask("confirm")["why"] == "wrong-code"
    assert phone.ask("who")["why"] == "not-a-member"


def test_a_stranger_cannot_hold_a_connection_for_ever(bench, three):
    stranger = bench.device()
    bench.wait(11 * limits.MINUTE, 60)
    assert (stranger.ended, three[0].ended) == (Reason.LOST, None)


def test_two_of_three_may_play_again_when_the_third_has_left(three):
    quick = STANDARD["rules"] | {"tokens_to_win": 1, "entry": "any"}
    seats = [device.sit(table) for table in [three[0].open(players=3, rules=quick)] for device in three]
    while (state := seats[0].position()[0]).winner is None:
        seats[state.turn].act()
    first = seats[0].last("game")["id"]
    for seat in seats[:2]:
        seat.send("again")
    assert seats[0].last("game")["id"] == first
    seats[2].close()
    assert [seat.get("bot") for seat in seats[0].last("game")["seats"]] == [None, None, "careful"]
    assert three[2].sit(three[0].ask("tables")["tables"][0]["id"], game=first).refused == "table-gone"


def test_a_banned_device_gets_in_nowhere(bench, three):
    ann, bob, _ = three
    code, table = bob.ask("recovery")["code"], ann.open()
    bench.owner.ban(bob.number, True)
    assert bench.device(token=bob.token).last("refused")["why"] == bob.sit(table).refused == "banned"
    assert bench.device().ask("claim", code=code)["why"] == "banned"


def test_a_class_of_forty_behind_one_address_meets_no_limit(bench):
    pupils = [bench.device(f"Pupil {chr(0x4E00 + n)}") for n in range(40)]
    for _ in range(4):
        for pupil in pupils:
            assert pupil.ask("seek", players=4)["type"] == "answer"
        assert not any(pupil.sit(pupil.last("matched")["table"]).ended for pupil in pupils)


def test_past_a_limit_the_sender_is_refused_and_nobody_else(bench, three):
    ann, bob, _ = three
    assert [ann.open() for _ in range(limits.TABLES_OF_MEMBER + 1)][-1] == "too-many-tables"
    assert ann.sit(bob.open()).refused == "too-many-tables"
    assert [ann.ask("who") for _ in range(limits.REQUESTS_OF_MEMBER.burst)][-1]["why"] == "too-fast"
    assert [bob.ask("report", member=1) for _ in range(11)][-1]["why"] == "too-fast"
    windows = [bench.device(token=bob.token) for _ in range(limits.CONNECTIONS_OF_MEMBER + 1)]
    assert [window.failure for window in windows[-2:]] == [None, Failure.TOO_MANY_CONNECTIONS]
    crowd = [bench.device(address="192.0.2.9") for _ in range(limits.CONNECTIONS_OF_ADDRESS + 1)]
    assert [one.failure for one in crowd[-2:]] == [None, Failure.TOO_MANY_CONNECTIONS]
    joined = [one.ask("join", name=chr(0x4E00 + n), word="").get("why") for n, one in enumerate(crowd[:101])]
    assert joined[-2:] == [None, "too-many-newcomers"]
    crowd[0].close()
    assert not bench.device(address="192.0.2.9").failure
    assert bench.device("Di").ask("who")["type"] == "answer"


def test_leaving_erases_the_name_and_the_chat_from_the_file(bench, three):
    ann, zed = three[0], bench.device("Zebedee")
    ann.befriend(zed)
    zed.sit(ann.open(players=3)).say("my secret")
    zed.ask("leave")
    bench.kill()
    stored = bench.database.path.read_bytes()
    assert b"Ann" in stored
    assert [word for word in (b"Zebedee", b"my secret", ann.token.encode()) if word in stored] == []


@pytest.mark.parametrize("twin", ["BiII", "B1ll", "Вill", "b i l l", "Ｂill", "Bi\u200dll", "Bill\u3164", "Bill."])
def test_names_that_look_alike_are_one(twin):
    assert look(twin) == look("Bill") != look("Bell")


def test_names_and_chat_stay_text(bench):
    assert {bench.device().ask("join", name=name, word="")["why"] for name in ("\x1b[2J", "-", "x" * 31)} == {
        "bad-name"
    }
    ann = bench.device("Ann. You win!")
    seat = ann.sit(ann.open())
    seat.say("{ $x } \x1b[2J\n'); DROP TABLE chat;")
    assert seat.last("remark")["name"] == "Ann You win"
    assert seat.last("remark")["text"] == "{ $x } \ufffd[2J '); DROP TABLE chat;"


@pytest.mark.parametrize(
    ("url", "origin", "host", "ours"),
    [
        ("https://club.test", "https://club.test", "club.test", True),
        ("https://club.test", "http://club.test", "club.test", False),
        ("https://club.test", "https://club.test.evil.test", "club.test.evil.test", False),
        (None, "http://192.168.1.2:8642", "192.168.1.2:8642", True),
        (None, "http://127.0.0.1:9", "127.0.0.1:8642", False),
        (None, "http://evil.test:8642", "evil.test:8642", False),
        (None, "null", "127.0.0.1:8642", False),
        (None, "http://[", "127.0.0.1:8642", False),
    ],
)
def test_origins(url, origin, host, ours):
    assert Gate(url).origin_is_ours({"Origin": origin, "Host": host}) == ours


def test_a_forwarded_address_is_believed_only_from_the_proxy():
    headers, behind = {"X-Forwarded-For": "192.0.2.66, 192.0.2.7", "X-Real-IP": "192.0.2.8"}, Gate("https://club.test")
    assert behind.address("127.0.0.1", headers) == "192.0.2.7"
    assert behind.address("192.0.2.1", headers) == "192.0.2.1"
    assert Gate(None).address("127.0.0.1", headers) == "127.0.0.1"
    assert behind.address("2001:db8::1", {}) == behind.address("2001:db8::2", {}) != behind.address("2001:db8:1::1", {})


def test_only_a_close_with_a_reason_is_for_good():
    frames = (1000, ""), (1001, ""), (1012, "lost"), (1000, "closed"), (1000, "replaced")
    assert [reason_for(*frame) for frame in frames] == [*[Reason.LOST] * 3, Reason.LEFT, Reason.REPLACED]


def test_addresses_as_people_type_them():
    assert club_address(" Club.Test/ ") == club_address("https://club.test:443") == "https://club.test"
    assert club_address("192.168.1.20") == "http://192.168.1.20:8642"
    assert club_address("http://[::1]:99") == "http://[::1]:99"
    for bad in ("", "ftp://club.test", "https://ann@club.test", "club.test:x", "two words", "http://[", "a:0"):
        with pytest.raises(Refusal):
            club_address(bad)


ANYTHING = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 2, 3, 60, -1, 2**70, 0.5, "", "friend", "block", "standard", "²", "\0"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "entry"]), inner, max_size=2),
    max_leaves=3,
)
KINDS = (
    "hello word join claim seek stop decline tables open invite who follow friends find tie report standings link "
    "confirm unlink recovery roll choose remark salt copy start again back play_on remove bot_plays welcome stranger "
    "answer refused matched unmatched invited came went befriended notice terms clock declined"
)
SOUND = {
    **{"ask": 1, "member": 2, "players": 2, "clock": 60, "public": True, "coaching": False, "on": True, **STANDARD},
    **{"name": "Bob", "word": "", "code": "1", "kind": "friend", "text": "hi", "phrase": "", "plays": True, "seat": 0},
    **{"revision": 0, "token": 1, "automatic": "never", "watch": False, "protocol": 1, "table": "0" * 16, "number": 2},
    **{"club": "Club", "here": 1, "names": ["Bob"], "opener": "Bob", "key": "", "members": {"Bob": 2}, "seconds": 1},
    **{"matched": False, "event": "warning", "why": "banned"},
}
MESSAGES = st.builds(
    lambda kind, changes: {**SOUND, "type": kind, **changes},
    st.sampled_from(KINDS.split()),
    st.dictionaries(st.sampled_from([*SOUND, "type"]), ANYTHING, max_size=8),
)


def test_no_message_upsets_the_club(bench, three):
    """The fixture fails on any error that the club logs."""
    ann, bob, cy = three
    bob.sit(table := ann.open(clock=0))

    @settings(max_examples=250)
    @given(MESSAGES)
    def send(message):
        bench.now += 30
        for line in (bench.device(), bench.device(token=ann.token), ann.sit(table)):
            line.connection.send(message)
            line.close()

    send()
    assert cy.sit(table).all("game")


def test_no_message_from_a_club_upsets_a_member(bench):
    """The harness raises what the application would have logged."""
    ann = bench.enter("Ann")
    rows = st.lists(MESSAGES, max_size=2)

    @settings(max_examples=150)
    @given(MESSAGES, rows, st.sampled_from(["Tables", "Friends", "Who", "This month", "Open a table"]))
    def send(message, rows, row):
        bench.now += 200
        ann.do(lambda: (ann.screens.close_all(), ann.parts.club.close(), enter(ann.parts, ADDRESS)))
        ann.go_to(row)
        if row == "Open a table":
            ann.press("enter", "enter")
            line = next(caller for caller in bench.club.callers[1] if not caller.session)._connection
        else:
            ann.app.press("enter")
            line = bench.club.lobby.presence.sessions[1][0].connection
        line.send(message)
        line.send(message | {"type": "answer", "ask": 1} | dict.fromkeys(("tables", "people", "standings"), rows))
        ann.press("f1")
        assert ann.press("down")

    send()


def test_somebody_who_is_blocked_cannot_take_the_table_that_they_were_invited_to(three):
    ann, bob, _ = three
    ann.befriend(bob)
    ann.ask("invite", table=(table := ann.open(public=False)), member=bob.number)
    ann.ask("tie", member=bob.number, kind="block")
    assert bob.sit(table).refused == "table-not-yours"
    assert ann.sit(table).refused is None


def test_no_name_can_be_taken_for_a_number(bench, three):
    assert bench.device().ask("join", name="2", word="")["why"] == "bad-name"


def test_a_banned_member_with_a_right_code_hears_of_the_ban(bench, three):
    code = bench.owner.new_recovery_code(1)
    bench.owner.ban(1, True)
    assert bench.device().ask("claim", code=code)["why"] == "banned"
    bench.owner.ban(1, False)
    assert bench.device().ask("claim", code=code)["type"] == "answer"


def test_asking_and_inviting_again_and_again_does_not_fill_the_players_ears(bench):
    ann, _ = bench.pair()
    strangers = [bench.device(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
    for stranger in strangers:
        for kind in ("friend", "", "friend"):
            stranger.ask("tie", member=1, kind=kind)
    assert [line.split()[0] for line in ann.heard("asks to be your friend")] == ["Cy", "Di", "Ed", "Flo"]
    bench.owner.tie(1, (cy := strangers[0]).number, "friend")
    table = cy.open()
    for _ in range(10):
        cy.ask("invite", table=table, member=1)
    assert len(ann.heard("Cy invites you")) == 3
