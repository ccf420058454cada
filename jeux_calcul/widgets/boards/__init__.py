"""The parts that both boards are made of."""
