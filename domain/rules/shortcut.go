package rules

// shortcut says where in a table to look first for a name, which is quicker than a map for the tables that every blow reads.
// Two names may share a slot, so whoever looks must check the row, and search if it is another's.
type shortcut [256]uint8

func newShortcut[T any](rows []T, name func(*T) string) (s shortcut) {
	// Of two rows that share a slot, the earlier keeps it.
	for i := min(len(rows), len(s)) - 1; i >= 0; i-- {
		s[slotOf(name(&rows[i]))] = uint8(i)
	}
	return s
}

func (s *shortcut) likelyPlace(name string) int { return int(s[slotOf(name)]) }

func slotOf(name string) uint8 {
	if name == "" {
		return 0
	}
	return 29*uint8(len(name)) + 11*name[0] + 5*name[len(name)/2] + name[len(name)-1]
}
