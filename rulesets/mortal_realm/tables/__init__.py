"""The shapes of the House tables. Their figures are in `data/`, and a setup may replace any of them."""
