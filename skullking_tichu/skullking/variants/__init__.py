"""The publisher's other ways to play. The standard game never needs them."""
