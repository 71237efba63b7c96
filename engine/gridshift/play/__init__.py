"""Everything that is written once for all games: attempts, scores, days, sharing, coach and saves."""
