"""No view and no event gives away a hidden card."""

import pytest

from tests.proofs.ukai import secrecy

pytestmark = pytest.mark.proof


VIEWERS = [(players, viewer) for players in (2, 3, 4) for viewer in (None, *range(players))]


@pytest.mark.parametrize(("players", "viewer"), VIEWERS)
def test_a_view_reads_no_hidden_card(players, viewer):
    peekers = players + 1  # there may be no glimpse
    # Six phases can also come up on the extra step, with High spirits being carried out.
    phases, numbers_of_losses, resting_or_not = 10 + 6, 6, 2
    shapes = peekers * phases * numbers_of_losses * resting_or_not
    assert secrecy.prove_view(players, viewer) == shapes


def test_a_loss_shows_its_card_only_to_those_who_saw_it():
    viewers, cards, thefts = 5, 13, 4 * 3
    discards_seen, thefts_seen, thefts_unseen = 4 * viewers, thefts * 2, thefts * (viewers - 2)
    assert secrecy.prove_seen_loss() == (discards_seen + thefts_seen) * cards + thefts_unseen


def test_an_event_shows_its_card_only_to_those_who_saw_it():
    viewers, seats, cards, victims, spaces = 5, 4, 13, 3, 30
    assert secrecy.prove_secret_events() == viewers * seats * cards * (victims + spaces)
