package upgrade

// skirmishEvents picks out what the players may read of an old entry of a skirmish.
func skirmishEvents(entry oldFightEntry) []event {
	if entry.Overruled {
		return nil
	}
	return publicLines(entry.Text)
}
