"""A server that anyone can run: members, a lobby, and tables that outlive their players' computers."""
