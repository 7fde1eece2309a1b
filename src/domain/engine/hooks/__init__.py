"""How the engine holds mechanics: what one declares, when it is called, and what becomes of one that fails."""
