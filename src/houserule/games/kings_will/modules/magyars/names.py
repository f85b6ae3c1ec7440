"""The raid tiles' ids and labels."""

from houserule.engine import Words

RAIDS = Words(
    ["destroy", "ransom", "abduct", "devastate", "plunder", "terror"],
    ["Destruction", "Ransom", "Abduction", "Devastation", "Plunder", "Terror"],
)
PIECES = Words(["hamlet", "building", "peasant"])
