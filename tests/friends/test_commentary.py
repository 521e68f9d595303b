"""Guests and watchers hear the game's tension as the host does, also at a table without hints."""

DICE = (6, 6, 5, 1, 6, 6, 5, 1, 6, 6, 5, 1, 1, 1, 2, 1, 2)


def test_everyone_is_warned_and_told_the_story(room):
    ann = room.host("Ann,guest", dice=DICE, preset="quick", tokens_to_win=1, entry="six", automatic_moves="never")
    bob = room.join("Bob", automatic_moves="never")
    room.until(lambda: ann.at_table and bob.at_table)
    cy = room.join("Cy", watch=True)
    room.until(lambda: cy.at_table)

    def step():
        for player in (ann, bob):
            if player.table.your_turn:
                player.press("1" if player.table.choosing else "r")
        return all(player.table.over for player in (ann, bob, cy))

    room.until(step)
    assert not bob.table.gathering.coaching
    room.hear(ann, r"^You need a 2 to win\.$")
    for player in (bob, cy):
        room.hear(player, r"^Ann needs a 2 to win\.$")
        room.hear(player, r"^Ann led for most of the game\.$")
