"""What a click would add to the army's points, which is the price that stands beside it.

Trying every click would be exact and slow. So `purchases` says what an entry costs as it arrives,
`rivals` what it pushes out, and `concerns` whether any other price could notice. Only then is the
click tried. tests/rules/options/test_prices.py holds the result to the real change.
"""

from rules.options.prices.price_list import Price, PriceList

__all__ = ["Price", "PriceList"]
