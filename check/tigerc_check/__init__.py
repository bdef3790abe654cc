"""tigerc-check, and the random programs that it shares with the soak of tigerc."""
