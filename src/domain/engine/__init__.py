"""What every show needs: players, acts, goals, scores and pace. It names no mechanic and no act."""
