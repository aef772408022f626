"""What the page needs beyond questions: score pads and the club's history. Standard library only.

The page draws and stores, and `page` passes its requests here. No rule is stated in this package.
"""
