"""The parts of a comparison: what is measured on each deal, and the sums behind the paired intervals."""
