from contextlib import ExitStack

from tests.namespaces import Machine, one_network, two_homes
from tests.network.peers import Program


def test_two_homes_behind_nat_meet_at_a_relay():
    with two_homes() as (first, second, _), Program("host", prefix=first.prefix) as ann:
        assert ann.next("relay_changed") == "True"
        with Program("guest", prefix=second.prefix) as bob:
            assert bob.next("received") == "hello"


def test_a_table_is_found_on_one_network_until_its_host_is_killed():
    with one_network() as (first, second), ExitStack() as stack:

        def start(role, machine):
            return stack.enter_context(Program(role, prefix=machine.prefix))

        ann = start("host", first)
        ann.next("listening")
        listing, bob = start("list", second), start("returning", second)
        assert listing.next("tables") == str([("Zoë", "12345", first.address)])
        assert bob.next("received") == "hello"
        ann.kill()
        assert start("list", second).next("tables") == "[]"
        start("host", first)  # on another port
        assert bob.next("received") == "hello"


def test_a_machine_with_no_network_says_so():
    with ExitStack() as stack, Program("guest", prefix=Machine(stack).prefix) as bob:
        assert bob.next("failed") == "no_network"
