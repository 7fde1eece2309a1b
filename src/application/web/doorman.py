"""The former name of `SecretChecker`."""

from .secret_checker import SecretChecker

Doorman = SecretChecker
