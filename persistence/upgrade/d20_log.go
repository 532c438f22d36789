package upgrade

// d20Events picks out what the players may read of an old entry of a duel or melee.
func d20Events(entry oldFightEntry) []event {
	if entry.Overruled {
		return nil
	}
	return publicLines(entry.Text)
}
