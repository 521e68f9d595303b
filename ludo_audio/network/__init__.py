"""Carries JSON objects between a host and its guests: invitations, the encrypted channel, relays, discovery."""
