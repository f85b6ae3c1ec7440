"""The conformance kit: what every game must satisfy, under every set of modules."""

from houserule.kit._rule_sets import rule_sets
from houserule.kit._trial import Failure, check

__all__ = ["Failure", "check", "rule_sets"]
