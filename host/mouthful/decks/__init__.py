"""Decks: from the file that a person brings to the cards that the gadget deals."""
