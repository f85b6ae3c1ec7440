from houserule.rules import HouseRule, changes


class SecretPlacement(HouseRule, game="kingmaker"):
    @changes
    def musters_in_secret(self) -> bool:
        """N-6."""
        return True
