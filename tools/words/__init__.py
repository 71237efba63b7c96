"""The catalogue: finds the messages, and keeps each language's file in step with them."""
